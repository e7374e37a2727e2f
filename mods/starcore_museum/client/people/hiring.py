"""The roles to hire for, and who applies for each."""

from starcore_arcade.toolkit import Caption, Card, Column, Label, Row, Widget, theme

from ...rules import views
from ...rules.views import CandidateView, Role, StaffView, Trait
from ..common.screen import Screen
from ..common.widgets import described, named, offer_button, sentence, side_panel, tile_card, tray, well


def roles_on_offer(screen: Screen, staff: StaffView) -> list[Role]:
    """Experts for other halls come last."""
    roles, hall = dict.fromkeys(each.role for each in staff.candidates), screen.hall.entry
    return sorted(roles, key=lambda role: (role.hall or hall) is not hall)


def role_tray(screen: Screen, staff: StaffView, chosen: Role | None) -> Widget:
    cards = (
        tile_card(
            well(screen, role),
            screen.say(role),
            screen.words("employed", count=sum(member.role is role for member in staff.members)),
            chosen=role is chosen,
            key=f"museum:role:{role.id}",
            on_click=screen.choosing(role=role, member=None),
        )
        for role in roles_on_offer(screen, staff)
    )
    return tray("roles", cards, screen.words("no_candidates"))


def hiring_panel(screen: Screen, staff: StaffView, role: Role | None) -> Widget:
    if role is None:
        return side_panel(screen.words("hire"), sentence(screen.words("no_candidates")))
    candidates = (_candidate(screen, each) for each in staff.candidates if each.role is role)
    return side_panel(screen.say(role), described(screen, role), *candidates)


def about_trait(screen: Screen, trait: Trait | None) -> str:
    return f"{named(screen, trait)} · {screen.say(trait.desc)}" if trait else ""


def _candidate(screen: Screen, candidate: CandidateView) -> Widget:
    """An expert starts in the hall of that field, and anyone else in the hall that the player is looking at."""

    def hire() -> None:
        if screen.client.do(candidate.hire.button.command) and screen.hall.opened and candidate.role.hall is None:
            screen.client.do(f"museum_post {views.staff(screen.game).members[-1].number} {screen.hall.entry.id}")

    wage = Caption(screen.words("wages", amount=screen.number(candidate.wage)))
    return Card(
        Row(
            Column(Label(screen.say(candidate.name), bold=True), wage, gap=0, grow=1),
            offer_button(screen, screen.words("hire"), candidate.hire, then=hire, kind="tinted", color=theme.EMERALD),
        ),
        sentence(about_trait(screen, candidate.trait), theme.FUCHSIA),
        gap=2,
        pad=(10, 8),
    )
