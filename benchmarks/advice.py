"""How long the advice takes to rank the options of one step."""

from functools import partial
from random import Random

from benchmarks.measuring import milliseconds, report
from gritdesk.files.pack_file import bundled_packs
from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.advice.aims import Aim, Goal
from gritdesk_rules.advice.ranking import rank_options
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.problems import Step

STEPS = (Step.WHO, Step.NUMBERS, Step.ABILITIES, Step.GEAR)


def run():
    """A character who has just reached level 5, with its choices open, against one standard opponent."""
    for game in games().values():
        scene = Scene(MemoryWorld(bundled_packs().values()), games())
        character = scene.put(generate(game.create(sample_id(game.id), "", 4), scene, Random(2)).but(level=5))
        standard = (each for each in scene.catalog(referee_of(game).opponent) if each.role == "standard")
        aim = Aim(Goal.WIN, min(standard, key=lambda each: abs(each.level - 5)))
        times = [milliseconds(partial(rank_options, character, scene, aim, step, lambda share: None)) for step in STEPS]
        report(f"Advice, the slowest step: {game.id}", max(times) / 1000, 3, "s")
