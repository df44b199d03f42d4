"""The page in a language that is one more file, which this test makes from the English."""

import re
import shutil
from pathlib import Path

import polib
import pytest
from paths import EXAMPLES
from playwright.sync_api import expect
from screen import headline, say

import masterbrain as mb

PLURALS = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);"
BARE = re.compile("joint|mark|words|^nth$")
FORMATS = {
    "page-at-least": ["one {n:,}", "few {n:words}", "many {n:ordinal}"],
    "page-name-unclear": ["{names:capital or}; {names:ordinal}; {names:clauses}; {text}"],
}
TEXTS = """(main) => {
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  const texts = [...main.querySelectorAll("[aria-label]:not(.code)")].map((x) => x.ariaLabel);
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  return texts;
}"""


def marked(entry):
    """The entry with its words between « and », in three forms if it has a plural."""
    forms = [*entry.msgstr_plural.values()] or [entry.msgstr]
    if not BARE.search(entry.msgid):
        forms = FORMATS.get(entry.msgid) or [f"«{form}»" for form in forms]
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate([*forms, forms[-1]][:3]))
    else:
        [entry.msgstr] = forms
    return entry


@pytest.fixture(scope="module")
def host(start_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    package = shutil.copytree(Path(mb.__file__).parent, folder / "masterbrain")
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": PLURALS}
    for file in package.glob("_messages/en*.po"):
        catalogue.extend(map(marked, polib.pofile(str(file))))
    catalogue.save(str(package / "_messages/eo.po"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder))
        return start_server()


def prefer(page, *tags):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {[*tags]} }})")


def test_the_page_follows_the_browser_and_has_no_words_of_its_own(page):
    prefer(page, "tlh", "eo-001", "en")
    page.goto("./")
    page.locator("textarea").fill((EXAMPLES / "slip.txt").read_text())
    expect(headline(page)).to_contain_text("«")
    expect(page.locator("html")).to_have_attribute("lang", "eo")
    page.locator(".tools button").first.tap()
    for fold in ("why", "secrets", "known", "rules", "details"):
        page.locator(f".{fold} > summary").tap()
    for part in (".parts", ".advice", "[name=repeats]"):
        expect(page.locator(part)).to_be_visible()
    texts = page.locator("main").evaluate(TEXTS)
    assert [text for text in texts if re.search("[a-z]{3}", text) and "«" not in text] == []


def test_the_switch_rewords_the_verdict_and_is_remembered(page):
    page.goto("#solve?row=1234+4b+0w")
    expect(headline(page)).not_to_contain_text("«")
    page.get_by_label(say("page-language")).select_option("eo")
    expect(headline(page)).to_contain_text("«")
    again = page.context.new_page()
    again.goto("./")
    expect(headline(again)).to_contain_text("«")


def test_plurals_numbers_and_lists_follow_the_catalogue(page):
    prefer(page, "eo")
    page.goto("./")
    page.locator("main").wait_for()
    word = "async (asked) => (await import('./shared/words.js')).t(...asked)"
    counts = [1, 3, 5, 11, 1011, str(10**30 + 21)]
    assert [page.evaluate(word, ["page-at-least", {"n": n}]) for n in counts] == [
        *("one 1", "few three", "many fifth", "many 11th", "many 1011th"),
        f"one {10**30 + 21:,}",
    ]
    listed = page.evaluate(word, ["page-name-unclear", {"names": [1, 2, 3], "text": "x"}])
    assert listed == "1, 2 or 3; first, second and third; 1; 2; 3; x"
