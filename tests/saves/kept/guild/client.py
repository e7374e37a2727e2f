import starcore
from starcore_arcade import Section, section_panel
from starcore_arcade.toolkit import Button


def jobs(client, table):
    names = ", ".join(client.say(job) for job in client.game.content.entries("job"))
    return section_panel(client, table, "Guild", Button(f"{table['motto']}: {names}", lambda: client.do("sell wares")))


@starcore.hookimpl
def starcore_client_sections():
    yield Section("jobs", jobs)
