"""The next goal, and the way from a need to the tech that meets it."""

from starcore.views import Goal, GoalView, Need, Tech

from ..client import Client


def next_goal(client: Client) -> GoalView | None:
    game = client.game
    # A view words its need, which is dear, so those that are done are passed over by their records.
    goals = (game.view(entry) for entry in game.content.entries(Goal) if not game.record(entry).reached)
    return next((it for it in goals if it.open), None)


def tech_needed(need: Need | None) -> Tech | None:
    return next((entry for entry in need.about if isinstance(entry, Tech)), None) if need else None


def goal_tech(client: Client) -> Tech | None:
    goal = next_goal(client)
    return tech_needed(goal.need) if goal else None


def lead_to(client: Client, tab_id: str, tech: Tech | None) -> None:
    """Open a tab, on which the tree that holds `tech` selects it."""
    client.state("guide")["tech"] = tech
    client.open_tab(tab_id)


def take_wanted(client: Client, techs: list[Tech]) -> Tech | None:
    """The tech that the player was led to, if it is one of these. It is given out once."""
    state = client.state("guide")
    return state.pop("tech") if state.get("tech") in techs else None
