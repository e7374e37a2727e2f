"""Warnings about content that loads but cannot be what its author meant. Each pass says only what it can prove."""

from dataclasses import replace

from starcore.packs.collector import collector_paused
from starcore.packs.loader import Loaded
from starcore.tools.lints import (
    counts,
    file_names,
    jobs,
    prices,
    resources,
    screens,
    sections,
    translations,
    undefined,
    unlocks,
)
from starcore.tools.lints.survey import Survey

_PASSES = (
    prices.check,
    unlocks.check,
    resources.check,
    jobs.check,
    screens.check,
    counts.check,
    undefined.check,
    translations.check,
    file_names.check,
    sections.check,
)


def with_lints(loaded: Loaded) -> Loaded:
    """The same load, with the lints' warnings among its diagnostics."""
    with collector_paused():
        survey = Survey(loaded)
        for check in _PASSES:
            check(survey)
    rank = {pack.id: index for index, pack in enumerate(loaded.packs)}
    found = (*loaded.diagnostics, *survey.report.diagnostics)
    return replace(
        loaded, diagnostics=tuple(sorted(found, key=lambda it: (rank[it.pack], it.file, it.line, it.column)))
    )
