"""The title of a move's log entry, and its result in a few words."""

from gritdesk_rules.actions.log import Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool.combat.fighter import Attack, Side
from gritdesk_rules.games.dicepool.combat.rolling import Roller, is_fumble
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import numeral


def attack_title(attack: Attack, name: str, target: str) -> str:
    if attack.spell:
        return tr("{name} casts {spell} at {target}", name=name, spell=attack.spell, target=target)
    if attack.is_feint:
        return tr("{name} feints at {target}", name=name, target=target)
    if attack.excess:
        return tr("{name} charges {target}", name=name, target=target)
    return tr("{name} attacks {target}", name=name, target=target)


def net_headline(scene: Scene, roller: Roller) -> None:
    if is_fumble(roller.net):
        scene.headline(tr("Net {net}, a fumble", net=numeral(roller.score)), "warn")
    else:
        scene.headline(tr("Net {net}", net=numeral(roller.score)))


def feint_headline(scene: Scene, own: Side, other: Side) -> None:
    if own.score > other.score:
        scene.headline(tr("Net {net}: fooled", net=numeral(own.score)), _tone(own, True))
    else:
        scene.headline(tr("Net {net}: not fooled", net=numeral(own.score)))


def exchange_headline(scene: Scene, own: Side, other: Side) -> None:
    net = numeral(own.score)
    if other.harm:
        scene.headline(tr("Net {net}: {amount} dealt", net=net, amount=other.harm), _tone(own, True))
    elif own.harm:
        scene.headline(tr("Net {net}: {amount} taken", net=net, amount=own.harm), _tone(own, False))
    elif own.won_token:
        scene.headline(tr("Net {net}: token won", net=net), _tone(own, True))
    elif other.won_token:
        scene.headline(tr("Net {net}: token given", net=net), _tone(own, False))
    else:
        scene.headline(tr("Net {net}: no harm", net=net))


def rush_headline(scene: Scene, own: Side, other: Side) -> None:
    scene.headline(tr("{dealt} dealt, {taken} taken", dealt=other.harm, taken=own.harm))


def _tone(own: Side, went_their_way: bool) -> Tone:
    return "good" if went_their_way != own.fighter.hostile else "bad"
