"""Makes what is slow to build once a process, for every test that asks for the same.

Only what cannot differ the second time is shared: the results of pure functions, and what is made from the checkout's
own packs alone. A test marked `cold`, and every test under `--cold`, builds all for itself.
"""

from copy import copy
from functools import cache, wraps
from pathlib import Path

import pytest

from starcore import Entry
from starcore.packs import assembly, loader
from starcore.packs.compile import plugins
from starcore.packs.diagnostics.nodes import Node, Source
from starcore.packs.grammar import grammar
from starcore.packs.sources import discovery
from starcore.packs.sources.pack import Pack

_OWN_PACKS = [Path(__file__).parents[1] / it for it in ("base_content", "mods")]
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
        pack = made[key] = open_pack(path, *rest)
        assert pack.code_hash  # which is now kept for the copies
    pack = copy(made[key])
    pack.report = pack.report.copy()
    return pack


@share(Pack, "read_toml")
def _read(made, read_toml, pack, name):
    """A load writes its order into each source, so only the data is shared."""
    if kept := made.get((pack.path, name)):
        return Node(kept.value, Source(pack.id, pack.files.shown(name), kept.source.text))
    node = read_toml(pack, name)
    if _is_own(pack.path) and not pack.report.diagnostics:
        made[pack.path, name] = node
    return node


@share(assembly, "built_in_registry")
def _registry(made, built_in_registry):
    if not made:
        made[None] = built_in_registry()
    return made[None].copy()


@share(plugins, "Checker")
@share(grammar, "Checker")
def _checker(made, checker, schema):
    if (key := repr(schema)) not in made:
        made[key] = checker(schema)
    return made[key]


@share(grammar.Grammar, "kind")
def _kind(made, kind, self, name, *, template=False):
    """A typed kind's class settles its schema, unless a plugin has taken one of the engine's names."""
    spec = self.registry.kinds[name].what.spec
    if spec is Entry or self.registry.claimants:
        return kind(self, name, template=template)
    if (spec, template) not in made:
        made[spec, template] = kind(self, name, template=template)
    return made[spec, template]


@share(grammar.Grammar, "typed")
def _typed(made, typed, self, family, name):
    """A type of the engine's has one schema, on the same condition."""
    if self.types(family)[name].pack or self.registry.claimants:
        return typed(self, family, name)
    if (family, name) not in made:
        made[family, name] = typed(self, family, name)
    return made[family, name]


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


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    global _is_cold
    _is_cold = item.config.getoption("cold") or bool(item.get_closest_marker("cold"))
