"""The Abilities step: techniques, and beside them spells for a character who has a setting or a spell."""

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.abilities import grant, revoke
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import STARTER
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import spells
from gritdesk_rules.games.dicepool.content import Spell
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.dicepool.builder.techniques import TechniquesStep
from gritdesk_ui.games.dicepool.options import own_options
from gritdesk_ui.pages.builder.choosing import pick_many, sections
from gritdesk_ui.widgets.layout import column
from gritdesk_ui.widgets.text import Paragraph


def abilities_step(bind: Binder[DicepoolCharacter]) -> QWidget:
    def has_magic(hero: DicepoolCharacter) -> bool:
        return bool(hero.setting or hero.spells) or any(each.pack != STARTER for each in bind.scene.catalog(Spell))

    def build(part: Binder[DicepoolCharacter], with_spells: bool) -> Built:
        if not with_spells:
            return TechniquesStep(part)
        return sections(part, tr("Abilities"), [(tr("Techniques"), TechniquesStep), (tr("Spells"), _spells)])

    return bind.part(has_magic, build)


def _learn(hero: DicepoolCharacter, scene: Scene, spell: Spell) -> DicepoolCharacter:
    if reason := spells.out_of_reach(hero, spell):
        raise Refusal(reason)
    return grant(hero, scene, spell)


def _spells(bind: Binder[DicepoolCharacter]) -> QLayout:
    def facts(spell: Spell) -> list[str]:
        uses = trn("{count} use", "{count} uses", spell.uses) if spell.uses else ""
        level = tr("from level {level}", level=spell.level) if spell.level else ""
        return [*spells.spell_facts(spell, bind.rules), uses, level, spell.effects_text()]

    hint = tr("A spell costs exhaustion each time that you cast it. Your GM says which ones you know.")
    cards = pick_many(bind, Spell, lambda hero: hero.spells, _learn, revoke, facts, own_options, name=tr("Spells"))
    return column(Paragraph(hint, "body"), (cards, 1), gap=4)
