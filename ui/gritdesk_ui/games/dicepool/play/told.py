"""What a roll can be told by the GM or the player, and the rules' arguments that are made from it."""

from gritdesk_rules.games.dicepool.combat import checks
from gritdesk_rules.games.dicepool.combat.clash import Clash
from gritdesk_rules.games.dicepool.combat.rolling import Modifier, Roller
from gritdesk_rules.games.dicepool.combat.turns import Kind
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import tr
from gritdesk_ui.pages.play.parts import Field
from gritdesk_ui.pages.play.told import Told

THEIR_NET = Field("net", tr("They rolled"), tr("Their successes less their ones."), low=-40, high=40)
HIT_FOR = Field(
    "hit", tr("Hit for"), tr("The excess of their hit, with their weapon and before your armor."), low=0, high=99
)
NEEDED = Field("need", tr("Check needs"), tr("The successes that the GM asks for."), low=-9, high=40)
DICE = Field("dice", tr("Extra dice"), low=-9, high=9)
SUCCESSES = Field("successes", tr("Extra successes"), low=-9, high=9)
SURPRISE = Field("surprise", tr("Surprise"), tr("A hit from ambush adds the bonus 6 on the horror track."), switch=True)


def told_so_far(told: Told) -> tuple[object, ...]:
    """All that a number on the sheet can depend on."""
    return (told.opponent, *(told.text(each.key) for each in (THEIR_NET, NEEDED, DICE, SUCCESSES)))


def modifier(told: Told) -> Modifier:
    return Modifier(told.number(DICE.key) or 0, told.number(SUCCESSES.key) or 0)


def against(told: Told) -> Derived | Roller | None:
    """Of a check."""
    need = told.number(NEEDED.key)
    their_net = told.number(THEIR_NET.key)
    if their_net is not None:
        return checks.rival(net=their_net)
    return None if need is None else checks.fixed_need(need)


def clash_of(told: Told, attacking: bool = True, kind: Kind = Kind.ATTACK, spell: str = "") -> Clash:
    return Clash(
        attacking=attacking,
        modifier=modifier(told),
        their_net=told.number(THEIR_NET.key),
        hit_for=None if kind == Kind.FEINT else told.number(HIT_FOR.key),
        with_foe=told.opponent,
        surprise=told.switch(SURPRISE.key),
        kind=kind,
        spell=spell,
    )
