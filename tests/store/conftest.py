import pytest

import hgcn
from tests.store.support import Rules


@pytest.fixture
def rules():
    return Rules(people=("Ann_Okafor", "Okafor", "Bo_Okafor"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "news.db"


@pytest.fixture
def store(path, rules):
    with hgcn.Store(path, rules) as store:
        yield store
