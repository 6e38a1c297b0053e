import pytest

from game.catalog.faults import ContentError
from game.catalog.loading import Catalog


@pytest.fixture
def faults_of(write):
    """The faults of a one-file mod, each as `check` prints it but without the folder."""

    def faults(text, name="mod.toml", mod=None):
        file = write(name, text)
        with pytest.raises(ContentError) as caught:
            Catalog([mod or file])
        return [f"{f.file.name}:{f.line}: {f.key}: {f.problem}" for f in caught.value.faults]

    return faults
