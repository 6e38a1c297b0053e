import io
import json
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from game.catalog.loading import Catalog
from game.cli import execute

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _spare_the_real_home(tmp_path_factory):
    os.environ["FOURSEALS_HOME"] = str(tmp_path_factory.mktemp("shared-home"))


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FOURSEALS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def catalog():
    return Catalog(whole=True)


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file under the test's folder."""

    def write_file(name, text):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return file

    return write_file


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def fourseals(home, capsys, monkeypatch):
    """Runs a command in this process, where a traceback is an exception that fails the test."""

    def run(*words, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        capsys.readouterr()
        try:
            status = execute([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
        return Ran(status, *capsys.readouterr())

    return run
