import pytest

import starcore


@pytest.fixture(scope="session")
def voyage():
    return starcore.load("voyage", only=True).content


@pytest.fixture(scope="session")
def base_alone():
    return starcore.load("base", only=True).content
