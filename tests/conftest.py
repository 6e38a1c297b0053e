import os

import pytest
from hypothesis import HealthCheck, settings

from game.catalog.loading import Catalog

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
