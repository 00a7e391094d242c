"""The parts of the dice pool's sheet, put together."""

from dataclasses import replace
from functools import partial

from gritdesk_rules.actions.party import end_fight
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.games.dicepool import gear, stats
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import clash, play
from gritdesk_rules.games.dicepool.content import Gear
from gritdesk_rules.games.dicepool.wording import KIND_NAMES
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.play import told as fields
from gritdesk_ui.games.dicepool.play.abilities import abilities
from gritdesk_ui.games.dicepool.play.arms import Arms
from gritdesk_ui.games.dicepool.play.checks import Checks
from gritdesk_ui.games.dicepool.play.marks import advantage, exhaustion_pips, exhaustion_status, wear_ladders
from gritdesk_ui.games.dicepool.play.opponent import known_opponent
from gritdesk_ui.pages.play.parts import Damage, Group, Marked, Move, SheetParts
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.layout import column
from gritdesk_ui.widgets.usual import Usual

_RESTS = {
    play.Rest.PAUSE: tr("Catch your breath: a little exhaustion goes."),
    play.Rest.SHORT: tr("Sit down for a while: part of your best pool comes back, and the fight is over."),
    play.Rest.NIGHT: tr("Sleep: your exhaustion goes, and your spells' uses come back."),
}


def play_sheet(bind: Binder[DicepoolCharacter], told: Told) -> SheetParts[DicepoolCharacter]:
    checks = Checks(bind, told)
    arms = Arms(bind, told)
    tokens, against = advantage(bind, told)
    surprise = [fields.SURPRISE] if drop_in_of(bind.doc, bind.scene) else []
    rests = (
        Move(play.REST_NAMES[rest], partial(play.recover, rest=rest), tip, Usual.REST) for rest, tip in _RESTS.items()
    )
    ending = tr("Clears the tokens and what you know of the opponents, and lets rank 3 cancel a 1 again.")
    return SheetParts(
        numbers=[Group(tr("Attributes"), checks.attributes, state=checks.attribute_state)],
        marked=[
            Marked(tr("Exhaustion"), exhaustion_pips(bind, 42), exhaustion_status(bind)),
            Marked(tr("Wear and tokens"), column(wear_ladders(bind), tokens, gap=2), against),
        ],
        damage=_damage(told),
        time=[*rests, Move(tr("End fight"), end_fight, ending)],
        arms=[
            Group(tr("Weapons and armor"), arms.rows, state=arms.state),
            Group(tr("Checks"), checks.pairs, state=checks.pair_state),
        ],
        abilities=partial(abilities, bind, told),
        abilities_state=lambda hero: (stats.current_approach(hero, bind.rules).pair, hero.aiming, hero.braced),
        gm_says=[fields.THEIR_NET, replace(fields.HIT_FOR, alone=partial(_hit_on_armor, told)), fields.NEEDED],
        options=[fields.DICE, fields.SUCCESSES, *surprise],
        opponent=partial(known_opponent, told=told),
        facts=_facts,
        hint=tr(
            "Click your weapon to attack, your armor to defend, or two attributes for a check. In a fight both sides"
            " roll, and the higher net lands the hit."
        ),
    )


def _hit_on_armor(told: Told, excess: int) -> Action[DicepoolCharacter]:
    return lambda hero, scene: clash.take_hit(hero, scene, excess, told.opponent, told.switch(fields.SURPRISE.key))


def _damage(told: Told) -> Damage:
    def exhaustion(amount: int, hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
        return play.take_damage(hero, scene, amount, told.switch(fields.SURPRISE.key))

    return Damage(
        take=lambda amount: partial(exhaustion, amount),
        heal=lambda amount: partial(play.heal, amount=amount),
        more=[(tr("Take it as a hit on my armor"), partial(_hit_on_armor, told))],
        label=tr("Take exhaustion"),
        tip=tr("Type the exhaustion and press Enter. For a hit that your armor may stop, use the menu beside it."),
    )


def _facts(entry: GearEntry) -> str:
    die = f"{KIND_NAMES[entry.type]} {gear.die_name(entry.die)}" if isinstance(entry, Gear) else ""
    return " · ".join(filter(None, (die, entry.effects_text())))
