"""A forecast on the printed page of a prepared encounter."""

from dataclasses import replace

from gritdesk_rules.combat.forecast import wording
from gritdesk_rules.combat.forecast.simulation import Forecast
from gritdesk_rules.sheet.blocks import Section, Sheet, Text, Tile, Tiles
from gritdesk_rules.text.language import tr


def with_forecast(sheet: Sheet, forecast: Forecast) -> Sheet:
    matchup, tally, plain = forecast
    outcomes = wording.outcome_chances(matchup, tally)
    falls = zip(matchup.members, tally.down, strict=True)
    members = " · ".join(f"{each.title} {wording.estimate(chance, tally)}" for each, chance in falls)
    blocks = (
        Tiles(tuple(Tile(each.label, wording.estimate(each.probability, tally)) for each in outcomes)),
        Text(wording.cost_text(tally)),
        Text(tr("Chance of going down: {members}", members=members)),
        Text(wording.plain_text(matchup, plain)),
        Text(f"{wording.length_text(matchup, tally)} {wording.margin_text(tally)} {matchup.statement}", small=True),
    )
    return replace(sheet, sections=(*sheet.sections, Section(tr("Forecast"), blocks, "forecast")))
