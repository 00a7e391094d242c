"""The sheet's tables of rows, for printing them and for reading them back."""

from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.spells import spell_facts
from gritdesk_rules.games.dicepool.content import Gear, Spell
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.effect_sentences import described
from gritdesk_rules.sheet.row_tables import Column, RowTable, description, uses_text
from gritdesk_rules.text.language import tr

GEAR = RowTable("gear", "inventory", Gear, (Column("name", 1),))
SPELLS = RowTable(
    "spells",
    "abilities",
    Spell,
    (
        Column("name", 2.2, tr("Spell")),
        Column("cost", 0.8, tr("Cost")),
        Column("uses", 1.1, tr("Uses"), uses_text),
        Column("roll", 2.9, tr("Roll"), lambda who, scene, row: _roll_text(row.entry, scene.rules(who)), derived=True),
        description(4.5, tr("Does")),
    ),
)


def _roll_text(spell: Spell, rules: Ruleset) -> str:
    return " · ".join(spell_facts(spell, rules)[1:])


def spell_text(spell: Spell, hero: DicepoolCharacter, rules: Ruleset) -> str:
    return f"{' · '.join(spell_facts(spell, rules))}. {described(spell, hero)}".strip()
