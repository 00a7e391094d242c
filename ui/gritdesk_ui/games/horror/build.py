"""The builder's steps: a class, and weapons and gear."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions import gear
from gritdesk_rules.games.horror.character import HorrorCharacter, Track, entries_on
from gritdesk_rules.games.horror.combat import odds, play
from gritdesk_rules.games.horror.combat.events import DIE_WORDS
from gritdesk_rules.games.horror.content import Calling, Gear
from gritdesk_rules.games.horror.track import class_range, die_effect, ignored_by
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import decimal
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.horror.numbers import HostNumbers
from gritdesk_ui.pages.builder.choosing import pick_many, pick_one
from gritdesk_ui.pages.builder.entry_choices import entry_choices, open_choice_cards
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row
from gritdesk_ui.widgets.text import Paragraph
from gritdesk_ui.widgets.trackers.buttons import Look, TileButton

_TONES = {"ignored": "good", "check": "warn", "drop": "bad"}
_HEAVY = 2


def _class_facts(calling: Calling, rules: Ruleset) -> list[str]:
    top = class_range(calling, rules)
    ignores = tr("Ignores {faces}", faces=", ".join(map(str, range(1, top + 1)))) if top else tr("Ignores nothing")
    survives = tr("Lasts {hits} Heavy hits", hits=decimal(f"{odds.hits_survived(_HEAVY, top):.1f}"))
    return [ignores, survives, calling.effects_text()]


def class_step(bind: Binder[HorrorCharacter]) -> QLayout:
    cards = pick_one(
        bind,
        Calling,
        lambda each: each.addon(Track).calling,
        play.set_calling,
        lambda each: _class_facts(each, bind.rules),
    )
    about = tr(
        "A hit rolls 1 to 3 dice. A 6 drops you a state, and so do three checks. Your class ignores the low faces:"
        " click one to ignore more, or fewer."
    )
    faces = row(*(_face(bind, number) for number in range(1, 7)), gap=2)
    dice = Surface(row((Paragraph(about), 2), (faces, 3), gap=10))
    return column((cards, 1), entry_choices(bind, entries_on), dice)


def _face(bind: Binder[HorrorCharacter], number: int) -> QWidget:
    tile = bind.painted(TileButton(tr("Ignore up to {face}", face=number), 50, 44), partial(_face_look, bind, number))
    return bind.on_click(tile, tr("Change the ignore range"), partial(play.set_ignore, face=number))


def _face_look(bind: Binder[HorrorCharacter], number: int, survivor: HorrorCharacter) -> Look:
    does = die_effect(number, ignored_by(survivor, bind.scene).value)
    return Look("", DIE_WORDS[does], str(number), does == "ignored", _TONES[does])


def gear_step(bind: Binder[HorrorCharacter]) -> QWidget:
    return pick_many(
        bind,
        Gear,
        lambda each: each.gear,
        gear.add_gear,
        gear.give_up,
        lambda each: [each.damage, *each.effect_texts()],
        name=tr("Weapons and gear"),
    )


def level_up_page(bind: Binder[HorrorCharacter]) -> QLayout:
    """A level raises the host game's numbers, so they are here to be typed over."""
    return column(open_choice_cards(bind, entries_on), HostNumbers(bind).view, STRETCH)
