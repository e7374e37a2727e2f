"""Makes what is slow to build once a process, for every test that asks for the same.

Only what cannot differ the second time is shared: the results of pure functions, and what is made from the checkout's
own packs alone. A test marked `cold`, and every test under `--cold`, builds all for itself.
"""

import gc
from dataclasses import replace
from functools import cache, wraps
from pathlib import Path

import pytest

from starcore.packs import assembly, loader
from starcore.packs.compile import plugins
from starcore.packs.grammar import grammar
from starcore.packs.sources import discovery

_OWN_PACKS = [Path(__file__).parents[1] / it for it in ("base_content", "mods")]
_YOUNG_BETWEEN_TESTS, _YOUNG_IN_A_TEST, _BETWEEN_FULL_COLLECTIONS = 100_000, 2_000_000, 60
_is_cold = False


def share(owner, name):
    """Decorates a function that takes `made`, a dict for what it keeps, the real `owner.name`, and its arguments."""

    def decorate(shared):
        real, made = getattr(owner, name), {}

        @wraps(real, updated=())
        def call(*arguments, **options):
            return real(*arguments, **options) if _is_cold else shared(made, real, *arguments, **options)

        setattr(owner, name, call)
        return shared

    return decorate


def by_arguments(made, real, *arguments):
    if arguments not in made:
        made[arguments] = real(*arguments)
    return made[arguments]


@cache
def _is_own(path):
    return any(map(path.is_relative_to, _OWN_PACKS))


@share(discovery, "open_pack")
def _opened(made, open_pack, path, *rest):
    """Every load lists the files of every installed pack."""
    if not _is_own(path):
        return open_pack(path, *rest)
    # Messages give paths from the working folder.
    if (key := (path, rest, path.is_relative_to(Path.cwd()) and Path.cwd())) not in made:
        made[key] = open_pack(path, *rest)
    return replace(made[key], report=made[key].report.copy())


@share(assembly, "built_in_registry")
def _registry(made, built_in_registry):
    return by_arguments(made, built_in_registry).copy()


@share(plugins, "Checker")
@share(grammar, "Checker")
def _checker(made, checker, schema):
    if (key := repr(schema)) not in made:
        made[key] = checker(schema)
    return made[key]


@share(loader, "assemble")
def _assembled(made, assemble, packs, scopes, may_run, report, cache, roster, without):
    """Content that was built and content that was read from a home's cache are kept apart, so both are still played."""
    if report.diagnostics or not all(_is_own(it.path) and not it.report.diagnostics for it in packs):
        return assemble(packs, scopes, may_run, report, cache, roster, without)
    given = tuple((it.files.shown(""), it.origin, may_run(it), scopes[it.id]) for it in packs)
    key = (given, report.thorough, cache and cache.is_current, repr(roster))
    if key not in made:
        built = assemble(packs, scopes, may_run, report, cache, roster, without)
        made[key] = built, cache and cache._file.is_file() and cache._file.read_bytes()
    built, written = made[key]
    if written and not cache.is_current:
        cache._file.parent.mkdir(parents=True, exist_ok=True)
        cache._file.write_bytes(written)
    return built


def pytest_addoption(parser):
    parser.addoption("--cold", action="store_true", help="share nothing that is slow to build")


def pytest_configure(config):
    config.addinivalue_line("markers", "cold: builds all for itself, and takes nothing from `sharing.py`")
    gc.set_threshold(_YOUNG_IN_A_TEST)


def pytest_collection_finish():
    gc.collect()
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    global _is_cold
    _is_cold = item.config.getoption("cold") or bool(item.get_closest_marker("cold"))
    # Between tests, what one has loaded is garbage, and is walked once. In a test it is walked again and again.
    young, _, since_full = gc.get_count()
    if young > _YOUNG_BETWEEN_TESTS:
        gc.collect(2 if since_full > _BETWEEN_FULL_COLLECTIONS else 1)
    # Opening a window lowers it.
    gc.set_threshold(_YOUNG_IN_A_TEST)
