"""Planning a dig: the team, the item and the mode, and all that would come of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from starcore_arcade import entry_tip, price_spans
from starcore_arcade.toolkit import Caption, Column, Flow, Label, Row, Tip, Widget, theme

from ...rules import views
from ...rules.views import DigPreview, Kit, KitView, MapView, MemberView, Mode, SiteView
from ..common.screen import Screen
from ..common.widgets import (
    checklist,
    checkout_button,
    chip,
    described,
    meter,
    named,
    sentence,
    side_panel,
    topic,
    warning,
    well,
)

_TRIPS = (1, 5, 20, 0)


class Dig(NamedTuple):
    """The player's choices for a site, with defaults for the rest, and what they would bring."""

    site: SiteView
    team: tuple[int, ...]
    mode: Mode
    kit: Kit | None
    preview: DigPreview


def _kits(view: MapView, site: SiteView) -> list[KitView]:
    if site.obstacle:
        return [kit for kit in view.kits if kit.entry is site.obstacle]
    return [kit for kit in view.kits if kit.stock != 0]


def plan_dig(screen: Screen, view: MapView, site: SiteView) -> Dig:
    chosen = screen.chosen
    team = views.suggested_team(screen.game, site.entry) if chosen.team is None else chosen.team
    mode = chosen.mode or view.modes[0]
    kit = site.obstacle or next((each.entry for each in _kits(view, site) if each.entry is chosen.kit), None)
    return Dig(
        site,
        team,
        mode,
        kit,
        views.dig_preview(screen.game, site.entry, mode, kit, team, 1 if site.obstacle else chosen.trips),
    )


def closed_site_panel(screen: Screen, site: SiteView) -> Widget:
    state = (
        warning(screen.say(site.lock)) if site.state == "locked" else sentence(screen.words("passed"), theme.EMERALD)
    )
    finds = (well(screen, entry, size=48, dim=not found) for entry, found in site.finds)
    about = described(screen, site.entry)
    return side_panel(screen.say(site.entry), about, state, Flow(*finds, gap=4), close=screen.choosing(site=None))


def dig_panel(screen: Screen, view: MapView, dig: Dig) -> Widget:
    site, team, mode, kit, preview = dig
    chosen, words, members = screen.chosen, screen.words, views.staff(screen.game).members
    modes = (
        chip(screen.say(each), screen.choosing(mode=each), on=each is mode, pad=(6, 0),
             key=f"museum:mode:{each.id}", tip=entry_tip(screen.client, each))
        for each in view.modes
    )  # fmt: skip
    no_kit = chip(words("no_kit"), screen.choosing(kit=None), on=kit is None, key="museum:kit:none")
    carried = [None if site.obstacle else no_kit]
    carried += [_kit(screen, each, kit) for each in _kits(view, site)]

    def leave() -> None:
        if screen.client.do(preview.leave.button.command):
            screen.choose(site=None, team=None)

    offer = preview.leave
    if not team:
        offer = replace(offer, button=replace(offer.button, refusal=words("no_team")))
    go = checkout_button(screen, words("leave"), offer, then=leave, key="museum:leave")
    terms = Row(
        Label(*price_spans(screen.client, preview.leave.prices), bold=True, lines=2, grow=1),
        Label(f"⏱ {screen.voice.duration(preview.seconds)}", bold=True, color=theme.CYAN, shrink=False),
    )
    return side_panel(
        screen.say(site.entry),
        described(screen, site.entry),
        *(warning(words("awaits_rescue", name=name)) for name in site.missing),
        None if site.obstacle else _survey(screen, site),
        topic(words("team"), words("suggested") if chosen.team is None and team else ""),
        Flow(*(_member(screen, each, team) for each in members), gap=4) if members else None,
        None if members else chip(f"{words('hire_first')} ›", screen.going("staff"), key="museum:to_staff"),
        checklist(screen, preview.checks, theme.ROSE),
        Row(Caption(words("mode"), width=40, height=26), Flow(*modes, gap=4, grow=1), gap=4, align="start"),
        described(screen, mode),
        Row(Caption(words("kit"), width=40, height=26), Flow(*carried, gap=4, grow=1), gap=4, align="start"),
        described(screen, kit) if kit else None,
        topic(words("certain")) if preview.gains else None,
        Column(*(sentence(screen.say(gain), theme.EMERALD) for gain in preview.gains), gap=0),
        foot=Column(None if site.obstacle else _trips(screen), terms, go, gap=4),
        close=screen.choosing(site=None),
    )  # fmt: skip


def _trips(screen: Screen) -> Widget:
    chips = (
        chip(
            f"×{it}" if it else "∞",
            screen.choosing(trips=it),
            on=it == screen.chosen.trips,
            grow=1,
            key=f"museum:trips:{it}",
        )
        for it in _TRIPS
    )
    tip = screen.words("trips_tip", reserve=screen.overview.reserve)
    return Row(Caption(screen.words("trips"), width=40), *chips, gap=4, tip=tip)


def _survey(screen: Screen, site: SiteView) -> Widget:
    season = f"{screen.overview.season.emoji or ''} {screen.words('in_season')}" if site.in_season else ""
    level = screen.words("level_short", level=site.survey)
    survey = meter(
        screen.words("survey"), site.survey_progress, level, tip=screen.words("survey_tip", count=site.visits)
    )
    return Column(survey, sentence(season, theme.AMBER), gap=2)


def _member(screen: Screen, member: MemberView, team: Sequence[int]) -> Widget:
    going, free = member.number in team, member.duty in ("working", "resting")
    others = tuple(number for number in team if number != member.number)
    level = screen.words("level_short", level=member.level)
    name = f"{'✓ ' * going}{named(screen, member.role, member.name)} {level}"
    return chip(
        name,
        screen.choosing(team=others if going else (*others, member.number)),
        on=going,
        color=theme.EMERALD if free else theme.ROSE,
        opacity=1 if free or going else 0.5,
        key=f"museum:team:{member.number}",
        tip=lambda: Tip(
            screen.say(member.name),
            (screen.say(member.role), level),
            screen.say(member.status),
            *(named(screen, each) for each in (member.trait, *member.skills) if each),
        ),
    )


def _kit(screen: Screen, kit: KitView, carried: Kit | None) -> Widget:
    name = named(screen, kit.entry) + ("" if kit.stock is None else f" ×{kit.stock}")
    action = screen.going("workshop") if kit.stock == 0 else screen.choosing(kit=kit.entry)
    tip = entry_tip(screen.client, kit.entry, screen.words("made_in_workshop") if kit.stock == 0 else "")
    return chip(name, action, on=kit.entry is carried, color=theme.CYAN, key=f"museum:kit:{kit.entry.id}", tip=tip)
