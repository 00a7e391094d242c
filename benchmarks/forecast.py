"""A forecast of four against four on the Prepare tab: how soon its figures come, and what a click takes meanwhile."""

import time
from random import Random
from statistics import median

from PySide6.QtTest import QTest

from benchmarks.clicks import click
from benchmarks.libraries import running_app
from benchmarks.measuring import p95, report
from gritdesk.files.pack_file import bundled_packs
from gritdesk.library.session import Request
from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.build import archetypes
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.context import Style
from gritdesk_rules.combat.forecast.simulation import matchup_of, play_fights
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Party
from gritdesk_ui.pages.prepare.forecast import ForecastCard
from tests.support.driver import settle


def four_against_four(scene, game):
    """Level 5, against standard opponents of about that level."""
    blanks = [game.create(sample_id(f"{game.id} {number}"), "", 5) for number in range(4)]
    members = [scene.put(archetypes.generate(each, scene, Random(each.id))).id for each in blanks]
    party = plans.add_plan(Party(id=sample_id(game.id), name=game.name, members=members), scene, game.id)
    standard = (each for each in scene.catalog(game.referee.opponent) if each.role == "standard")
    scene.put(plans.add_group(party, scene, "1", min(standard, key=lambda each: abs(each.level - 5)), 4))


def seconds_until(card, holds, start):
    while not (card.result and holds(card.result.tally)):
        QTest.qWait(5)
    return time.perf_counter() - start


def fights_on_one_core():
    for game in games().values():
        scene = Scene(MemoryWorld(bundled_packs().values()), games())
        four_against_four(scene, game)
        party = scene.find(sample_id(game.id))
        matchup = matchup_of(party, scene, plans.plans_of(party)[0], style=Style.SENSIBLE)
        start = time.process_time()
        play_fights(matchup, games(), "benchmark", range(1000))
        report(f"1,000 fights with sensible tactics: {game.id}", time.process_time() - start, 3, "s")


def run():
    fights_on_one_core()
    app = running_app()
    for game in app.session.games.values():
        app.session.run(Request("Prepare", lambda scene, game=game: four_against_four(scene, game)))
        start = time.perf_counter()
        app.workspace.open(sample_id(game.id), "Prepare")
        settle()
        card = next(each for each in app.window.findChildren(ForecastCard) if each.isVisible())
        report(f"Forecast, first figure: {game.id}", seconds_until(card, bool, start), 2, "s")
        # However the fight goes, this many give ±5 points.
        report("  ±5 points on any figure", seconds_until(card, lambda tally: tally.fights >= 385, start), 10, "s")
    app.workspace.open(sample_id("scores"), "Prepare")
    settle()
    name = plans.plans_of(app.doc)[0].groups[0].opponent["name"]
    times = []
    for step in ("more", "less") * 50:
        QTest.qWait(350)  # so that the forecast is under way
        times.append(click(app.find(f"Number of {name}: {step}")))
    report("Click during a forecast, 95th percentile", p95(times), 16)
    report("  median", median(times))
    app.close()
