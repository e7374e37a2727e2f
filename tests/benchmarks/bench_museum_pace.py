"""A month of the museum, by two scripted players who make three ten-minute visits a day."""

import sys
from pathlib import Path

import starcore
from starcore_museum.rules import views

sys.path.insert(0, str(Path(__file__).parents[1]))

from museum.curator import ABSENCE, DAY, Careful, Careless, begun

CARELESS_DAYS, SAVE_EVERY, SETTLING = 14, 3, 20
POLICIES = {"tickets": ("free", "fair", "dear"), "pay": ("low", "fair", "high")}


def takings(game):
    return sum(views.ledger(game).total.income.values())


def campaign(player, days):
    """A save from every third day, and after each visit the credits unspent, in days' takings, and spare kudos."""
    game, saves, earned, unspent, kudos = player.game, [], [], [], []
    while game.age < days * DAY and not game.holds("museum_reached(endowment) and museum_reached(every_set)"):
        if earned:
            assert not game.away(ABSENCE).notices
        player.visit()
        earned.append(takings(game))
        if len(earned) > 3:
            unspent.append(game.amount("museum_credits") / (earned[-1] - earned[-4]))
            kudos.append(game.amount("museum_kudos") - player.kudos_promised())
        if len(earned) in (1, 2, 3) or len(earned) % (3 * SAVE_EVERY) == 4:
            saves.append(game.export())
    return saves, unspent, kudos


def profit(content, save, sort=None, policy=None):
    """Of five days, once the reviews have settled. It is given the money to pay any wages."""
    game = starcore.Game(content, save)
    game.set_amount("museum_credits", 1e9)
    for member in views.staff(game).members if sort == "pay" else ():
        game.do(f"museum_pay {member.number} {policy}")
    if sort == "tickets":
        game.do(f"museum_tickets {policy}")
    game.away(SETTLING * 60)
    return sum(sum(it.income.values()) - it.costs.get("wages", 0) for it in views.ledger(game).days[-5:])


def without_laurels(game):
    with game.supposing():
        for exhibit in list(game.records("museum_exhibit")):
            game.update(exhibit, laurels=0)
        return game.export()


def best_leads(content, saves, sort):
    """For each policy, its greatest lead in profit over the better of the other two."""
    leads = dict.fromkeys(POLICIES[sort], -1.0)
    for save in saves:
        profits = {it: profit(content, save, sort, it) for it in leads}
        for policy, own in profits.items():
            if (rival := max(amount for it, amount in profits.items() if it != policy)) > 0:
                leads[policy] = max(leads[policy], own / rival - 1)
    return leads


def measure(seed=1):
    content = starcore.load("museum", only=True).content
    eager = Careful(begun(content, seed))
    while not eager.game.holds("museum_sets()") and eager.game.age < 7200:
        eager.visit(1, every=60)
    first = eager.game.age / 60
    careless, careful = Careless(begun(content, seed)), Careful(begun(content, seed))
    neglected, _, _ = campaign(careless, CARELESS_DAYS)
    saves, unspent, kudos = campaign(careful, 35)
    halls = sum(it.opened for it in views.overview(careless.game).halls)
    stars, days = careless.game.amount("museum_stars"), careful.game.age / DAY
    spare = max(kudos) * days / careful.game.earned("museum_kudos", ever=True)
    laurels = profit(content, careful.game.export()) / profit(content, without_laurels(careful.game)) - 1
    rows = [
        ("The museum's first set, from its opening", f"{first:.0f} minutes", "within an hour", first <= 60),
        (
            f"Halls after {CARELESS_DAYS} days of ignoring visitors' needs",
            f"{halls} ({stars:.0f} stars)",
            "at most 2",
            halls <= 2,
        ),
        (
            "Ten sets, 15 stars and the endowment, by meeting them",
            f"{days:.1f} days",
            "21 to 28 days",
            21 <= days <= 28,
        ),
        ("Days' takings unspent at the end", f"{unspent[-1]:.2f}", "under 2", unspent[-1] < 2),
        ("The most unspent after any visit", f"{max(unspent):.1f} days", "", None),
        (
            "The most kudos that no hall or tier waits for, in days' kudos",
            f"{spare:.1f} ({max(kudos):.0f})",
            "under 2",
            spare < 2,
        ),
        ("What laurels add to the profit at the end", f"{laurels:.0%}", "at least 5%", laurels >= 0.05),
    ]
    for sort in POLICIES:
        leads = best_leads(content, saves + neglected, sort)
        figure = ", ".join(f"{it} {lead:+.0%}" for it, lead in leads.items())
        rows.append(
            (f"Each policy's best lead in some save: {sort}", figure, "each at least 10%", min(leads.values()) >= 0.1)
        )
    return rows


if __name__ == "__main__":
    for row in measure(*map(int, sys.argv[1:])):
        print(*row, sep=" | ")
