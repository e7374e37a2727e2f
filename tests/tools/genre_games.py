"""A small game of each genre, in which good play can be worked out by hand."""

CLOCK = '[clock]\nday = { name = "Day", mode = "capped", cap = "12h", continuous = true }\n'

CLICKER = (
    CLOCK
    + """
[resource]
gold = { name = "Gold", rate = "income", clock = "day" }

[stat]
income = {}

[action.dig]
name = "Dig"
rewards = [{ type = "resource", resource = "gold", amount = 1 }]

[table.works]
rows = [
  { id = "pan", price = 15, yields = 0.1 },
  { id = "sluice", price = 100, yields = 1 },
  { id = "shaft", price = 1100, yields = 8 },
  { id = "dredge", price = 12000, yields = 47 },
  { id = "mint", price = 130000, yields = 260 },
]

[tech."${w.id}"]
for = { w = "works" }
name = "${w.id}"
max_level = "unlimited"
cost = { gold = "${w.price} * 1.15 ** level(self)" }
modifiers = [{ stat = "income", add = "level(self) * ${w.yields}" }]
"""
)

CHAINS = (
    CLOCK
    + """
[resource]
tier_8 = { name = "Tier 8", reset_by = ["crunch"] }
points = { name = "Points" }

[resource.tier_0]
name = "Sparks"
start = 10
rate = "tier_1 * 2 ** floor(level(buy_1) / 10) * pace"
clock = "day"
reset_by = ["crunch"]

[resource."tier_${n}"]
for = { n = { from = 1, to = 7 } }
name = "Tier ${n}"
rate = "tier_${n + 1} * 2 ** floor(level(buy_${n + 1}) / 10) * pace"
clock = "day"
reset_by = ["crunch"]

[stat]
pace = { base = "1 + points" }

[tech."buy_${n}"]
for = { n = { from = 1, to = 8 } }
name = "Tier ${n}"
max_level = "unlimited"
cost = { tier_0 = "10 ** (${n} * (${n} + 1) / 2) * 10 ** ((${n} + 2) * floor(level(self) / 10))" }
rewards = [{ type = "resource", resource = "tier_${n}", amount = 1 }]
reset_by = ["crunch"]

[tech.haste]
name = "Haste"
max_level = "unlimited"
cost = { tier_0 = "1000 * 10 ** level(self)" }
modifiers = [{ stat = "pace", multiply = "1.18 ** level(self)" }]
reset_by = ["crunch"]

[prestige.crunch]
name = "Crunch"
unlock = "tier_0 >= 1e320"
rewards = [{ type = "resource", resource = "points", amount = 1 }]
"""
)

VILLAGE = (
    CLOCK
    + """
[resource]
folk = { name = "Folk", start = 2, cap = "2 + 2 * level(hut)" }
food = { name = "Food", start = 50, rate = "2 * workers(farmer) - 0.5 * folk", cap = 500, clock = "day" }
wood = { name = "Wood", rate = "0.5 * workers(cutter)", cap = "100 + 200 * level(barn)", clock = "day" }
ore = { name = "Ore", rate = "0.4 * workers(miner)", cap = 300, clock = "day" }
iron = { name = "Iron" }
beams = { name = "Beams" }

[stat]
furnaces = { base = "level(furnace)" }

[job]
farmer = { name = "Farmer", pool = "folk" }
cutter = { name = "Cutter", pool = "folk" }
miner = { name = "Miner", pool = "folk", unlock = "level(mine) >= 1" }
lit = { name = "Furnaces alight", pool = "furnaces" }

[converter]
smelting = { name = "Smelt", inputs = { ore = 0.5 }, outputs = { iron = 0.1 }, count = "workers(lit)", clock = "day" }

[action]
hew = { name = "Hew", cost = { wood = 50 }, rewards = [{ type = "resource", resource = "beams", amount = 1 }] }

[tech]
hut = { name = "Hut", max_level = "unlimited", cost = { wood = "20 * 2 ** level(self)" } }
barn = { name = "Barn", max_level = "unlimited", cost = { wood = "80 * 1.8 ** level(self)" } }
mine = { name = "Mine", cost = { wood = 250 } }
furnace = { name = "Furnace", max_level = 3, cost = { ore = "100 * 1.5 ** level(self)" } }
hall = { name = "Hall", cost = { beams = 30, iron = 100 } }

[event.newcomer]
name = "Newcomer"
clock = "day"
unlock = "folk < cap(folk) and food > 0"
every = "20s"
rewards = [{ type = "resource", resource = "folk", amount = 1 }]
"""
)

LAYERS = (
    CLOCK
    + """
[resource]
ink = { name = "Ink", rate = "flow", clock = "day", reset_by = ["bind"] }
pages = { name = "Pages", reset_by = ["shelve"] }
books = { name = "Books" }

[stat]
flow = { base = "1 + books" }

[tech]
quill = { name = "Quill", cost = { pages = 1 }, modifiers = [{ stat = "flow", multiply = 2 }], reset_by = ["shelve"] }
library = { name = "Library", cost = { books = 3 }, modifiers = [{ stat = "flow", multiply = 10 }] }

[tech.press]
name = "Press"
cost = { pages = 5 }
modifiers = [{ stat = "flow", multiply = "sqrt(pages + 2)" }]
reset_by = ["shelve"]

[prestige.bind]
name = "Bind"
unlock = "ink >= 10"
rewards = [{ type = "resource", resource = "pages", amount = "floor(sqrt(ink / 10))" }]

[prestige.shelve]
name = "Shelve"
unlock = "pages >= 50"
includes = ["bind"]
rewards = [{ type = "resource", resource = "books", amount = "floor(sqrt(pages / 50))" }]

[challenge.frost]
name = "Frost"
unlock = "books >= 1"
reset = "bind"
rules = [{ stat = "flow", power = 0.5 }]
goal = "ink >= 5000"
modifiers = [{ stat = "flow", multiply = 3 }]
"""
)

SKILLS = (
    CLOCK
    + """
[resource]
"${r}" = { for = { r = ["ore", "gems", "bars", "blades", "coins", "mining_xp", "smithing_xp"] }, name = "${r}" }

[stat]
swing = { base = 3 }

[skill."${s}"]
for = { s = ["mining", "smithing"] }
name = "${s}"
xp = "${s}_xp"
xp_to_next = "100 * level(self)"
max_level = 20

[queue]
hands = { name = "Hands", slots = 1, clock = "day", claim = "auto", repeat = "always" }

[table.tasks]
rows = [
  { id = "mine", time = "swing", makes = "ore", skill = "mining", needs = 1 },
  { id = "prospect", time = "10", makes = "gems", skill = "mining", needs = 5 },
  { id = "smelt", time = "2", makes = "bars", cost = { ore = 2 }, skill = "smithing", needs = 1 },
  { id = "forge", time = "2", makes = "blades", cost = { bars = 2 }, skill = "smithing", needs = 4 },
]

[project."${t.id}"]
for = { t = "tasks" }
name = "${t.id}"
queue = "hands"
duration = "${t.time}"
cost = "${t.cost}"
unlock = "level(${t.skill}) >= ${t.needs}"
rewards = [
  { type = "resource", resource = "${t.makes}", amount = 1 },
  { type = "resource", resource = "${t.skill}_xp", amount = 10 },
]

[action]
sell_ore = { name = "Sell ore", cost = { ore = 1 }, rewards = [{ type = "resource", resource = "coins", amount = 1 }] }
vend = { name = "Vend", cost = { blades = 1 }, rewards = [{ type = "resource", resource = "coins", amount = 50 }] }
buy_ore = { name = "Buy ore", cost = { coins = 20 }, rewards = [{ type = "resource", resource = "ore", amount = 1 }] }

[tech]
pick = { name = "Pick", cost = { coins = 500 }, modifiers = [{ stat = "swing", multiply = 0.5 }] }
cape = { name = "Cape", cost = { coins = 5000, gems = 10 } }
"""
)
