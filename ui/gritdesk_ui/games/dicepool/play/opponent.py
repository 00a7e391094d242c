"""The known opponent: its numbers, and the full odds against it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.dicepool.character import MAX_OPPONENT_POOL, DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import clash, facing, odds, opponents
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import percent
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, or_reason
from gritdesk_ui.games.dicepool.options import DICE_OR_NONE
from gritdesk_ui.games.dicepool.play.told import clash_of
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import captioned, column, row
from gritdesk_ui.widgets.text import no_mnemonic


def known_opponent(bind: Binder[DicepoolCharacter], told: Told) -> QLayout:
    def attack_chances(hero: DicepoolCharacter) -> list[Chance] | str:
        if not hero.foe.pool:
            return tr("Give their dice, or pick an opponent.")
        return odds.exchange_chances(*clash.clash_sides(hero, bind.scene, clash_of(told)), bind.rules)

    def fill(menu: QMenu) -> None:
        for each in bind.scene.catalog(Opponent):
            text = f"{no_mnemonic(each.shown_name)}\t{no_mnemonic(opponents.describe(each.but(rank=0, effects=())))}"
            menu.addAction(text, partial(bind.do, tr("Pick an opponent"), partial(facing.face, opponent=each)))

    chances = bind.once(or_reason(attack_chances))
    name = fields.text(bind, tr("Opponent's name"), lambda hero: shown(hero.foe.name), _store("name"), tr("Opponent"))
    pick = pickers.with_menu(button(tr("Pick…"), look="quiet", name=tr("Pick an opponent")), fill)
    fresh = bind.on_click(button(tr("Next opponent")), tr("Next opponent"), facing.next_foe)
    pool = fields.number(bind, tr("Opponent's pool"), lambda hero: hero.foe.pool, _store("pool"), 0, MAX_OPPONENT_POOL)
    exhaustion = fields.number(
        bind, tr("Opponent's exhaustion"), lambda hero: hero.foe.exhaustion, _store("exhaustion")
    )
    return column(
        row((name, 1), pick, bind.shown(fresh, lambda hero: hero.foe.is_unconscious), gap=4),
        row((captioned(tr("Their dice"), pool), 1), (captioned(tr("Their exhaustion"), exhaustion), 1)),
        row(
            (captioned(tr("Their weapon"), _die(bind, tr("Opponent's weapon"), "weapon")), 1),
            (captioned(tr("Their armor"), _die(bind, tr("Opponent's armor"), "armor")), 1),
        ),
        bind.label(lambda hero: _harm_text(chances(hero)), "bold"),
        bind.odds(chances, rows=3),
        gap=3,
    )


def _store(field: str) -> fields.Setter[DicepoolCharacter, object]:
    return partial(facing.change_foe, field=field)


def _die(bind: Binder[DicepoolCharacter], name: str, kind: str) -> QWidget:
    return fields.choice(bind, name, DICE_OR_NONE, lambda hero: getattr(hero.foe, kind), _store(kind))


def _harm_text(chances: Sequence[Chance] | str) -> str:
    if isinstance(chances, str):
        return ""
    dealt, taken = map(percent, odds.harm_chances(chances))
    return tr("{dealt} to hurt them · {taken} to be hurt", dealt=dealt, taken=taken)
