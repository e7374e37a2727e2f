"""Two scripted players. They send only commands, and nothing is given to them."""

import starcore
from starcore_museum.rules.guide.curator import Curator

VISIT, ABSENCE, DAY = 600, 8 * 3600 - 600, 86400


def unlocked(game):
    game.set_amount("insights", 549)
    for number in range(1, 5):
        game.do(f"research min_{number}")
    return game


def begun(content, seed=1):
    game = unlocked(starcore.Game(content, seed=seed))
    game.do("museum_open prehistory")
    return game


class Careful(Curator):
    """Plays as the bot of `starcore simulate` does."""

    def act(self):
        while errand := self.next_errand():
            self.game.do(errand[1])

    def visit(self, minutes=10, every=120):
        for _ in range(minutes * 60 // every):
            self.act()
            self.game.play(every)
        self.act()


class Careless(Careful):
    """Digs, shows, hires and buys as well, and builds nothing for the sake of visitors or staff."""

    def kindnesses(self):
        return []
