"""Clicks in the builder of every game, and an inventory at its limit."""

from itertools import cycle, islice
from random import Random
from statistics import median

from benchmarks.clicks import click
from benchmarks.libraries import running_app
from benchmarks.measuring import p95, report
from gritdesk.library.managing import new_id
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.model.base import LIST_LIMIT
from gritdesk_rules.model.rows import Item
from gritdesk_ui.widgets.inputs.item_table import LESS, MORE
from gritdesk_ui.widgets.step_rail import StepButton
from tests.support.building import grids

CLICKS = 60


def builder(app, game):
    app.add(generate(game.create(new_id(), "", 5), app.session.scene(), Random(1)), "Build")
    steps = app.window.findChildren(StepButton)
    picks = []
    first_visits = []
    for step in steps:
        first_visits.append(click(step, step.rect().center()))
        for grid in grids(app)[:1]:
            rows = islice(cycle(range(min(3, grid.model().rowCount()))), CLICKS)
            picks += (click(grid.viewport(), grid.visualRect(grid.model().index(row)).center()) for row in rows)
    turns = [click(step, step.rect().center()) for step in islice(cycle(steps), CLICKS)]
    report(f"Picking a card, 95th percentile: {game.id}", p95(picks), 16)
    report("  median", median(picks))
    report("  going to another step, 95th percentile", p95(turns), 16)
    report("  going to a step for the first time, median", median(first_visits))


def inventory(app, count):
    items = tuple(Item(name=f"Pebble {number}", note="Smooth and grey") for number in range(count))
    app.add(app.session.games["horror"].create(new_id(), "Collector", 1).but(inventory=items), "Rules")
    tab = app.find("Tab: Play")
    report(f"Showing an inventory of {count:,}", click(tab, tab.rect().center()))
    table = app.find("Inventory")
    for title, column in (("one more of an item", MORE), ("one less", LESS)):
        place = table.visualRect(table.model().index(1, column)).center()
        report(f"  {title}, median", median(click(table.viewport(), place) for _ in range(20)))


def run():
    app = running_app()
    for game in app.session.games.values():
        builder(app, game)
    for count in (200, LIST_LIMIT):
        inventory(app, count)
    app.close()
