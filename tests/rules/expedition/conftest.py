from pathlib import Path

import pytest

from game.catalog.loading import Catalog
from tests.rules.expedition.staging import at_home


@pytest.fixture(scope="session")
def pinned():
    return Catalog([Path(__file__).with_name("pinned.toml")]).tables("expedition")


@pytest.fixture(scope="session")
def shipped(catalog):
    return catalog.tables("expedition")


@pytest.fixture
def state(pinned):
    """A new account at the academy."""
    return at_home(pinned)
