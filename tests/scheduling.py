"""Which files of tests start first, and when garbage is collected."""

import gc

import pytest

LONGEST = ("voyage/", "worlds/")
"""Started last, one of these would keep a process at work long after the others had ended."""

_YOUNG_BETWEEN_TESTS, _YOUNG_IN_A_TEST, _BETWEEN_FULL_COLLECTIONS = 100_000, 2_000_000, 60


def pytest_configure():
    gc.set_threshold(_YOUNG_IN_A_TEST)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.removeprefix("tests/").startswith(LONGEST))


def pytest_collection_finish():
    _collect_and_freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """After a test, what it loaded is garbage and is walked once. During it, that would be walked again and again."""
    young, _, since_full = gc.get_count()
    if since_full > _BETWEEN_FULL_COLLECTIONS:
        _collect_and_freeze()
    elif young > _YOUNG_BETWEEN_TESTS:
        gc.collect(1)


def _collect_and_freeze():
    """What is left is modules and shared content, which stay to the end."""
    gc.collect()
    gc.freeze()
