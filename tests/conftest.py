import io
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from typing import NamedTuple

import pytest
from hosting import SUB_PATH, StaticHost
from hypothesis import HealthCheck, settings
from platformdirs import user_cache_dir

from masterbrain._cli.app import run

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=70,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """All workers and their subprocesses share one cache of kernels, which is not the user's."""
    os.environ["NUMBA_CACHE_DIR"] = str(config.rootpath / ".pytest_cache" / "kernels")


@pytest.fixture(scope="session", autouse=True)
def _own_folders(tmp_path_factory):
    """Moves the user's cache, data and settings to empty folders."""
    browsers = user_cache_dir("ms-playwright", appauthor=False, opinion=False)
    os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", browsers)  # installed programs stay in reach
    xdg = ["XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"]
    for name in [*xdg, "WIN_PD_OVERRIDE_LOCAL_APPDATA"]:
        os.environ[name] = str(tmp_path_factory.mktemp(name))


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def invoke(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return invoke


class Server:
    """A real `masterbrain serve` on loopback."""

    def __init__(self, folder, *options, python=sys.executable):
        self.folder, self._options, self._python, self.port = folder, options, python, 0
        self.start()

    def start(self):
        command = ["serve", "--no-browser", "--port", self.port, "--games", self.folder]
        self._process = subprocess.Popen(
            [self._python, "-m", "masterbrain", *map(str, [*command, *self._options])],
            stdout=subprocess.PIPE,
            text=True,
        )
        self.url, self.port = re.search(
            r"(http:.*:(\d+))/", self._process.stdout.readline()
        ).groups()

    def stop(self):
        self._process.terminate()
        self._process.communicate()


@pytest.fixture(scope="module")
def start_server(tmp_path_factory):
    """Starts servers, each with its own games, that last until the module's tests are done."""
    with ExitStack() as stack:

        def start(*options, **keywords):
            running = Server(tmp_path_factory.mktemp("games"), *options, **keywords)
            stack.callback(running.stop)
            return running

        yield start


@pytest.fixture(scope="module")
def server(start_server):
    return start_server("--timeout", 3)


QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        names = [
            "chromium",
            "chromium-browser",
            "google-chrome",
            playwright.chromium.executable_path,
        ]
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            give_up = pytest.fail if os.environ.get("MASTERBRAIN_REQUIRE_BROWSER") else pytest.skip
            give_up("no Chromium was found on PATH")
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def site_folder():
    if "MASTERBRAIN_SITE" not in os.environ:
        pytest.skip("MASTERBRAIN_SITE names no folder from tools/build_site.py")
    return os.environ["MASTERBRAIN_SITE"]


@pytest.fixture
def site(site_folder):
    host = StaticHost(site_folder)
    yield host
    host.stop()


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("on_both_transports"):
        metafunc.parametrize("host", ["server", "site"], indirect=True)


@pytest.fixture
def host(request):
    """What serves the page: the server, unless the test asks for the static site too."""
    return request.getfixturevalue(getattr(request, "param", "server"))


START_ENGINE = """async () => {
  const address = new URL("shared/worker.js", document.scripts[0].src);
  const worker = new Worker(address, { type: "module" });
  const heard = () => new Promise((done) => (worker.onmessage = ({ data }) => done(data)));
  let turn = heard();
  window.ask = (message) => (turn = turn.then(() => (worker.postMessage(message), heard())));
  await turn;
}"""
RELAY = """onmessage = async ({ data }) => {
  const reply = await fetch(`api/v1/${JSON.parse(data).path}`, { method: "POST", body: data });
  postMessage(await reply.text());
};
postMessage("ready");"""


@pytest.fixture(scope="module")
def site_engine(browser, site_folder):
    """The site's worker, loaded once. It keeps nothing between messages, so tests can share it."""
    host = StaticHost(site_folder)
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/main.js", lambda route: route.abort())
        page.goto(host.url)
        page.evaluate(START_ENGINE)
        yield lambda message: page.evaluate("(message) => ask(message)", message)
    host.stop()


@pytest.fixture
def engine(request):
    """On both transports, the site's pages relay their messages to one engine. Else it is None."""
    is_shared = hasattr(request.node, "callspec") and request.node.callspec.params.get("host")
    return request.getfixturevalue("site_engine") if is_shared == "site" else None


def _reply_to(route, engine):
    return {"body": engine(route.request.post_data)} if engine else {"response": route.fetch()}


@pytest.fixture
def page(browser, host, engine):
    """A touch screen 360 px wide, on which nothing may fail, overflow or load from elsewhere."""
    screen = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "locale": "en-GB"}
    workers = "block" if engine else "allow"
    with browser.new_context(base_url=host.url, service_workers=workers, **screen) as context:
        if engine:
            relay = {"body": RELAY, "content_type": "text/javascript"}
            context.route("**/worker.js", lambda route: route.fulfill(**relay))
            context.route("**/api/v1/**", lambda route: route.fulfill(**_reply_to(route, engine)))
        page, faults = context.new_page(), []
        context.on("weberror", lambda error: faults.append(error.error))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.on(
            "request",
            lambda sent: host.url.removesuffix(SUB_PATH) in sent.url or faults.append(sent.url),
        )
        yield page
        assert faults == []
        if not page.is_closed():
            assert not re.search(r"\[object|undefined", page.locator("main").text_content())
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        context.unroute_all(behavior="ignoreErrors")


class Held:
    """The next reply from a route such as "games/*/moves". The engine acts, and the page waits."""

    def __init__(self, page, path, engine):
        self._page, self._caught, self._is_taken = page, [], False

        def catch(route):
            if self._is_taken:
                return route.fallback()
            self._is_taken = True
            return self._caught.append((route, _reply_to(route, engine)))

        page.route(f"**/api/v1/{path}", catch)

    def wait(self):
        """Until the engine has answered."""
        for _ in range(1000):
            if self._caught:
                return
            self._page.wait_for_timeout(20)
        pytest.fail("the page sent no such request")

    def release(self):
        self.wait()
        route, reply = self._caught[0]
        route.fulfill(**reply)
        self._page.wait_for_timeout(100)


@pytest.fixture
def delay(page, engine):
    """`held = delay("solve")`, then act, then `held.wait()` and `held.release()`."""
    return lambda path: Held(page, path, engine)
