"""The greenhouse's reward types: seeds, the recipe of a cross, and growth."""

from starcore import Game, RewardType, Span, Text, phrase
from starcore.kit import to_float

from .plots import Plots
from .seeds import SeedBox, whole
from .spec import GrowthReward, Plant, RecipeReward, SeedReward


def _grant_seeds(game: Game, reward: SeedReward) -> Plant | None:
    if (seeds := whole(reward.amount)) <= 0:
        return None
    box = game.system(SeedBox)
    box.add(reward.plant, seeds)
    box.discover(reward.plant)
    return reward.plant


def _describe_seeds(game: Game, reward: SeedReward) -> Text:
    seeds = whole(reward.amount)
    return phrase("garden.seeds_of", plant=reward.plant, count=seeds) if seeds > 0 else ""


def _is_known(game: Game, reward: RecipeReward) -> bool:
    return game.system(SeedBox).knows(reward.cross)


def _teach(game: Game, reward: RecipeReward) -> bool:
    if _is_known(game, reward):
        return False
    game.update(reward.cross, taught=True)
    game.system(Plots).replan()
    return True


def _describe_recipe(game: Game, reward: RecipeReward) -> Text:
    child = reward.cross.child
    return phrase("garden.rare_recipe", plant=child.variant_of) if child.variant_of else phrase("garden.recipe")


def _hasten(game: Game, reward: GrowthReward) -> None:
    game.system(Plots).hasten(to_float(max(0, reward.time)))


def _describe_growth(game: Game, reward: GrowthReward) -> Text:
    return phrase("garden.grown_by", time=Span(to_float(reward.time))) if reward.time > 0 else ""


def _none_would_gain(game: Game, reward: GrowthReward) -> bool:
    return not game.system(Plots).beds_to_hasten()


REWARD_TYPES = (
    RewardType("seed", SeedReward, _grant_seeds, _describe_seeds),
    RewardType("recipe", RecipeReward, _teach, _describe_recipe, has_run_out=_is_known),
    RewardType("growth", GrowthReward, _hasten, _describe_growth, has_run_out=_none_would_gain),
)
