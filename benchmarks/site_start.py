"""How long the static site takes to its first verdict, against bare Pyodide with NumPy.

Usage: site_start.py FOLDER, the output of tools/build_site.py. It needs Chromium and npm.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))
from hosting import StaticHost  # noqa: E402
from screen import say, unfold  # noqa: E402

GAME = (ROOT / "examples/sunday.txt").read_text()
HEADLINE = ".verdict:not([aria-busy]) .headline"
BARE = """
import createPyodideModule from "./node_modules/pyodide/pyodide.asm.js";
import { loadPyodide } from "./node_modules/pyodide/pyodide.js";
const download = fetch("numpy.zip").then((response) => response.arrayBuffer());
const [pyodide, numpy] = await Promise.all([loadPyodide({ createPyodideModule }), download]);
pyodide.unpackArchive(numpy, "zip");
pyodide.runPython("import numpy");
postMessage("ready");
"""
BARE_PAGE = """<body><script>
new Worker("bare.js", { type: "module" }).onmessage = () => {
  document.body.innerHTML = "<div class=verdict><h2 class=headline>ready</h2></div>";
};
</script>"""
LATER = """([text, headline]) => new Promise((done) => {
  const box = document.querySelector("textarea");
  const start = performance.now();
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  const stop = () => document.querySelector(headline) && done((performance.now() - start) / 1000);
  new MutationObserver(stop).observe(document.body, { attributes: true, subtree: true });
})"""


def bare_site(site, folder):
    """Pyodide as npm gives it, and NumPy as the site packs it: trimmed, and already compiled."""
    shutil.copy(ROOT / "tools/site/package.json", folder)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=folder, check=True)
    for module in folder.glob("node_modules/pyodide/*.mjs"):  # the host has no type for .mjs
        module.replace(module.with_suffix(".js"))
    [libraries] = site.glob("runtime-*/libraries.zip")
    with ZipFile(libraries) as every, ZipFile(folder / "numpy.zip", "w", ZIP_DEFLATED) as numpy:
        for name in every.namelist():
            if name.startswith("numpy/"):
                numpy.writestr(name, every.read(name))
    (folder / "bare.js").write_text(BARE)
    (folder / "index.html").write_text(BARE_PAGE)
    return folder


def first_headline(page, address):
    start = time.perf_counter()
    page.goto(address)
    page.wait_for_function("(css) => document.querySelector(css)", arg=HEADLINE, polling=10)
    return time.perf_counter() - start


def later_headline(page, text):
    unfold(page, say("page-paste"))
    page.wait_for_timeout(1000)
    return page.evaluate(LATER, [text, HEADLINE])


site = Path(sys.argv[1])
with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    ours, theirs = StaticHost(site), StaticHost(bare_site(site, Path(scratch)))
    bare, first, grown, pasted = [], [], [], []
    for _ in range(5):
        with browser.new_context() as context:
            bare.append(first_headline(context.new_page(), theirs.url))
        with browser.new_context(has_touch=True) as context:
            page = context.new_page()
            first.append(first_headline(page, f"{ours.url}#solve?text={quote(GAME)}"))
            for lines in range(3, 8):
                grown.append(later_headline(page, "\n".join(GAME.splitlines()[:lines])))
            for example in ("game.txt", "lock.txt", "slip.txt", "misscored.csv"):
                pasted.append(later_headline(page, (ROOT / "examples" / example).read_text()))
bare, first = statistics.median(bare), statistics.median(first)
print(f"bare Pyodide with NumPy {bare:.2f} s")
print(f"first verdict {first:.2f} s, {first / bare:.2f} times that (goal 1.3)")
for name, times in (("one more row", grown), ("another game", pasted)):
    print(f"{name}: median {statistics.median(times):.3f} s, slowest {max(times):.3f} s (goal 0.1)")
