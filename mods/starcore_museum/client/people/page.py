"""The staff: who works here, who applies, and one member's pay, post and training."""

from functools import partial

from starcore_arcade import Client, command_button, entry_tip
from starcore_arcade.toolkit import (
    Bar,
    Button,
    Caption,
    Card,
    Child,
    Column,
    Dialog,
    Flow,
    Grid,
    Heading,
    Icon,
    Label,
    Row,
    Tip,
    Widget,
    theme,
)

from ...rules import views
from ...rules.views import MemberView, Offer, Skill
from ..common.cards import pay_chips
from ..common.screen import Page, Screen
from ..common.tools import Hand, Post
from ..common.widgets import (
    card_look,
    chip,
    described,
    empty_page,
    fact,
    main_panel,
    meter,
    named,
    offer_button,
    sentence,
    side_panel,
    topic,
    well,
)
from .hiring import about_trait, hiring_panel, role_tray, roles_on_offer

_SKILL_SLOTS = 5
_DUTY_COLORS = {"working": theme.EMERALD, "training": theme.CYAN, "digging": theme.AMBER}


def staff_page(screen: Screen) -> Page:
    staff, chosen = views.staff(screen.game), screen.chosen
    member = next((each for each in staff.members if each.number == chosen.member), None)
    roles = roles_on_offer(screen, staff)
    wages = Caption(screen.words("wages", amount=screen.number(staff.wages)))
    main = main_panel(
        "staff",
        Heading(screen.words("page_staff"), Caption(str(len(staff.members))), color=theme.EMERALD, end=wages),
        Grid(*(_member_card(screen, each) for each in staff.members), cell_width=280),
        None if staff.members else empty_page(screen, roles[:4], screen.words("no_staff")),
    )
    role = chosen.role if chosen.role in roles else next(iter(roles), None)
    if member:
        return Page(main, role_tray(screen, staff, None), _member_panel(screen, member), focused=True)
    return Page(main, role_tray(screen, staff, role), hiring_panel(screen, staff, role))


def _member_card(screen: Screen, member: MemberView) -> Widget:
    several_halls = sum(hall.opened for hall in screen.overview.halls) > 1
    words = Column(
        Row(
            Label(screen.say(member.name), bold=True, grow=1),
            Label(screen.words("level_short", level=member.level), size=13, bold=True, color=theme.AMBER),
        ),
        Caption(screen.say(member.role), f" · {screen.say(member.hall)}" * several_halls, lines=2),
        sentence(screen.say(member.status), _DUTY_COLORS.get(member.duty, theme.ROSE)),
        Row(
            Icon(member.feelings[0].icon, size=13) if member.feelings else None,
            Bar(member.happiness, theme.EMERALD if member.happiness >= 0.5 else theme.ROSE, height=4, grow=1),
            *(Icon(screen.client.icon(skill), screen.say(skill), size=13) for skill in member.skills),
            gap=4,
            min_height=16,
        ),
        gap=0,
        grow=1,
    )
    return Row(
        well(screen, member.role, size=56),
        words,
        gap=10,
        look=card_look(member.number == screen.chosen.member),
        pad=(10, 8, 12, 8),
        key=f"museum:member:{member.number}",
        on_click=screen.choosing(member=member.number),
    )


def _member_panel(screen: Screen, member: MemberView) -> Widget:
    words, client = screen.words, screen.client
    about = Column(
        Label(screen.say(member.role), bold=True, lines=2),
        sentence(screen.say(member.status), _DUTY_COLORS.get(member.duty, theme.ROSE)),
        gap=0,
        grow=1,
    )
    feelings = (
        sentence(f"{each.icon} {screen.say(each.text)}", theme.EMERALD if each.good else theme.ROSE)
        for each in member.feelings
    )
    halls = (
        chip(named(screen, hall.entry), client.doing(command), on=hall.entry is member.hall, key=command)
        for hall in screen.overview.halls
        if hall.opened and (command := f"museum_post {member.number} {hall.entry.id}")
    )
    posting = screen.going("floor", member.hall, hand=Hand(Post(member)), selected=None, overlay="cover")
    dismiss = partial(client.open, partial(_dismissal, member=member))
    trait, level = member.trait, words("level_short", level=member.level)
    return side_panel(
        screen.say(member.name),
        Row(well(screen, member.role, size=56), about, gap=10),
        sentence(about_trait(screen, trait), theme.FUCHSIA),
        meter(level, member.level_progress, screen.percent(member.level_progress), theme.AMBER),
        meter(words("happiness"), member.happiness, screen.percent(member.happiness)),
        Column(*feelings, gap=0),
        fact(words("work"), screen.percent(member.work), tip=words("work_tip")),
        topic(words("pay"), words("a_day", amount=screen.number(member.wage))),
        Row(*pay_chips(screen, f"museum_pay {member.number}", member.pay), gap=4),
        sentence(words("pay_tip")),
        topic(words("post")),
        Flow(*halls, gap=4),
        topic(words("skills"), f"{len(member.skills)}/{member.slots}"),
        Row(*(_skill_slot(screen, member, slot) for slot in range(_SKILL_SLOTS)), gap=4),
        *(_course(screen, *course) for course in member.courses),
        foot=Row(
            command_button(client, words("dismiss"), member.dismiss, then=dismiss),
            Button(words("set_post"), posting, key="museum:set_post", grow=1),
        ),
        close=screen.choosing(member=None),
    )


def _skill_slot(screen: Screen, member: MemberView, slot: int) -> Widget:
    sign: Widget
    if slot < len(member.skills):
        skill = member.skills[slot]
        sign, look = Icon(screen.client.icon(skill), screen.say(skill), size=18), theme.WELL
        tip = entry_tip(screen.client, skill)
    elif slot < member.slots:
        sign, look, tip = Label("+", color=theme.MUTED), theme.EMPTY, Tip("", screen.words("slot_free"))
    else:
        sign, look, tip = Label("🔒", opacity=0.5), theme.LOCKED, Tip("", screen.words("slot_locked"))
    return Row(sign, justify="center", look=look, height=36, grow=1, tip=tip)


def _course(screen: Screen, skill: Skill, offer: Offer) -> Child:
    name = Label(named(screen, skill), size=13, bold=True, lines=2, grow=1)
    train = offer_button(screen, screen.words("train"), offer, height=26, size=13)
    return Card(Row(name, train), described(screen, skill), gap=2, pad=(10, 6))


def _dismissal(client: Client, member: MemberView) -> Widget:
    screen = Screen(client)

    def dismiss() -> None:
        client.close()
        client.do(member.dismiss.command)
        screen.choose(member=None, team=None)

    buttons = (
        Button(screen.words("cancel"), client.close, autofocus=True),
        Button(screen.words("dismiss"), dismiss, kind="main", color=theme.ROSE, key="museum:confirm"),
    )
    question = Label(screen.words("dismiss_question", name=member.name), lines=0)
    return Dialog(screen.words("dismiss"), question, close=client.close, buttons=buttons)
