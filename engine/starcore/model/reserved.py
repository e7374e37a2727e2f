"""The engine's names that no plugin may take: those of the first release.

This never grows. A later name may already be a plugin's, so it gives way to that one: see `Registry.make_room`.
"""


def _names(words: str) -> frozenset[str]:
    return frozenset(words.split())


RESERVED = {
    "kind": _names(
        "achievement action buff chart clock converter drone fragment goal hud prestige project queue resource score "
        "setting stat tab talent tech tide"
    ),
    "command": _names("act cancel choose claim claim_all collect option prestige repeat research start"),
    "function": _names(
        "abs ceil clamp floor log max min round sqrt achieved achievements active busy cap choices claims completed "
        "earned finished found fragments level opened rate ready remaining running time total_claims total_earned "
        "unlocked uses"
    ),
    "reward type": _names("buff fragment level random resource talent_choice"),
    "section type": _names(
        "achievements actions buffs chart converters drones fragments history journal prestige projects slots talents "
        "tech values"
    ),
    "event": _names(
        "achieved acted buff_ended buff_started collected fragment_found goal_done prestige project_cancelled "
        "project_claimed project_finished project_started researched tab_opened talent_chosen tide_ended tide_started "
        "turned_away"
    ),
}
