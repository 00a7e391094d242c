from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool.character import DicepoolItem
from gritdesk_rules.games.dicepool.content import Gear
from gritdesk_rules.games.dicepool.samples import beginner
from tests.support.building import grids


def test_a_step_opens_with_its_chosen_card_in_view(app):
    glaive = named(app.session.scene().catalog(Gear), "Star-iron glaive")
    app.add(beginner().but(inventory=(DicepoolItem.of(glaive, equipped=True),)), "Build")
    app.click("Step: Gear", "Gear: Weapons and armor")
    (grid,) = grids(app)
    row = next(place for place, card in enumerate(grid.card_model.cards) if card.chosen)
    assert grid.verticalScrollBar().value() > 0
    assert grid.viewport().rect().contains(grid.visualRect(grid.card_model.index(row)).center())
