"""A small game in which every amount and price is near a given power of ten."""
# ruff: noqa: E501


def giant(exponent):
    size = f"1e{exponent}"
    return f"""
clock.day = {{ name = "Day", mode = "capped", cap = "12h" }}
resource.ore = {{ name = "Ore", icon = "💎", start = "1.5 * {size}", rate = "output", cap = "1e6 * {size}", clock = "day" }}
resource.gem = {{ name = "Gem", icon = "🔷", rate = "{size}", clock = "day", cap = "1e30 * {size}" }}
resource.fame = {{ name = "Fame", icon = "⭐", format = "integer", reset_by = ["rise"] }}
stat.output = {{ name = "Output", base = "{size}" }}
drone.digger = {{ name = "Digger", output = "2 * {size}", feeds = "output" }}
converter.press = {{ name = "Press", inputs = {{ ore = "{size}" }}, outputs = {{ fame = "{size}" }}, clock = "day" }}
queue.yard = {{ name = "Yard", slots = 2, clock = "day" }}
chart.ore = {{ name = "Ore", value = "ore" }}
achievement.rich = {{ name = "Rich", unlock = "ore >= 1e3 * {size}" }}
goal.drill = {{ name = "Buy a drill", done = "level(drill) >= 1" }}
setting.reserve = {{ name = "Reserve", type = "number", default = "{size}", min = 0, max = "{size}" }}
setting.target = {{ name = "Target", type = "number", default = "{size}" }}
hud.main = {{ resource = "ore", quick_queue = "yard" }}

[tech.drill]
name = "Drill"
cost = {{ ore = "5 * {size} * 2 ** level(self)" }}
max_level = "unlimited"
modifiers = [{{ stat = "output", multiply = "1.5 ** level(self)" }}]

[action.save_up]
name = "Save up"
cost = {{ gem = "1e9 * {size}" }}
rewards = [{{ type = "resource", resource = "fame", amount = "{size}" }}]

[action.dream]
name = "Dream"
cost = {{ gem = "1e25 * {size}" }}
rewards = []

[project.dig]
name = "Dig"
queue = "yard"
duration = 20
cost = {{ ore = "{size}" }}
rewards = [{{ type = "random", table = [
    {{ weight = "3 * {size}", rewards = [{{ type = "resource", resource = "fame", amount = "{size}" }}] }},
    {{ weight = "{size}", rewards = [] }},
] }}]

[project.eon]
name = "Eon"
queue = "yard"
duration = "{size}"
rewards = []

[prestige.rise]
name = "Rise"
unlock = "fame >= 500 * {size}"
rewards = [{{ type = "resource", resource = "gem", amount = "{size}" }}]

[tab.work]
name = "Work"
sections = [
    {{ type = "values", values = [
        {{ label = "Ore", value = "ore" }},
        {{ label = "Share", value = "ore", format = "percent", bar = "ore" }},
        {{ label = "Wait", value = "ore", format = "duration" }},
    ] }},
    {{ type = "actions" }},
    {{ type = "slots", queue = "yard" }},
    {{ type = "projects", queue = "yard", detailed = true }},
]

[tab.more]
name = "More"
order = 1
sections = [{{ type = "chart", chart = "ore" }}, {{ type = "drones" }}, {{ type = "converters" }}, {{ type = "achievements" }}, {{ type = "prestige" }}]

[tab.tech]
name = "Tech"
order = 2
sections = [{{ type = "tech" }}, {{ type = "history", queue = "yard" }}, {{ type = "journal" }}]
"""
