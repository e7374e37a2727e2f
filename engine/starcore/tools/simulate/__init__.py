"""Plays any pack with a bot, and reports its pacing."""

from starcore.tools.simulate.page import html_page
from starcore.tools.simulate.players import PLAYERS, Player
from starcore.tools.simulate.report import Report
from starcore.tools.simulate.run import USUAL_CLICKS, simulate
from starcore.tools.simulate.tables import headlines, sections

__all__ = ["PLAYERS", "USUAL_CLICKS", "Player", "Report", "headlines", "html_page", "sections", "simulate"]
