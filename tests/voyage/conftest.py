import pytest

import starcore


@pytest.fixture(scope="session")
def voyage():
    return starcore.load("voyage", only=True).content
