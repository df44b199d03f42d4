import io
import re
import subprocess
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from masterbrain._cli.app import run

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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

    def __init__(self, folder, *options):
        self.folder, self._options, self.port = folder, options, 0
        self.start()

    def start(self):
        command = ["serve", "--no-browser", "--port", self.port, "--games", self.folder]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "masterbrain", *map(str, [*command, *self._options])],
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
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("games"), "--timeout", 3)
    yield running
    running.stop()
