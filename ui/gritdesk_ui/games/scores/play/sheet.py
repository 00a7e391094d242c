"""What this game hands to the Play sheet."""

from functools import partial

from gritdesk_rules.actions import party
from gritdesk_rules.games.scores import wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import fighters, harm, rest, turns
from gritdesk_rules.games.scores.content import ScoresEntry, Weapon
from gritdesk_rules.games.scores.notation import SCORES
from gritdesk_rules.games.scores.targets import CHECKS_OF, GRT, HEA, SCORE_OF
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores import trackers
from gritdesk_ui.games.scores.play.abilities import Powers
from gritdesk_ui.games.scores.play.numbers import Numbers
from gritdesk_ui.games.scores.play.opponent import opponent_fold
from gritdesk_ui.games.scores.play.rolls import GM_SAYS, Rolls
from gritdesk_ui.pages.play.gauge import gauge
from gritdesk_ui.pages.play.parts import Damage, Group, Marked, Move, SheetParts
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.usual import Usual

_DAMAGE = Damage(
    take=lambda amount: partial(harm.take_damage, amount=amount),
    heal=lambda amount: partial(harm.heal, amount=amount),
    more=(
        (tr("Damage that ignores DR"), lambda amount: partial(harm.take_damage, amount=amount, ignores_dr=True)),
        (tr("Heal past the maximum"), lambda amount: partial(harm.heal, amount=amount, over_maximum=True)),
    ),
    tip=tr("Your DR comes off it."),
)
_TIME = (
    Move(tr("End round"), party.end_round, tr("For the whole party, if there is one."), Usual.NEXT_TURN),
    Move(tr("End fight"), party.end_fight),
    Move(tr("Rest"), rest.rest, tr("Once in 24 hours: roll, and share the points between HEA and GRT."), Usual.REST),
    Move(tr("+1 hour"), partial(rest.pass_hours, hours=1)),
    Move(tr("Next day"), rest.next_day, tr("A day without rest lowers a die.")),
)


def play_sheet(bind: Binder[ScoresCharacter], told: Told) -> SheetParts[ScoresCharacter]:
    rolls = Rolls(bind, told)
    numbers = Numbers(bind, rolls)
    powers = Powers(bind, rolls)

    def facts(entry: ScoresEntry) -> str:
        own = wording.weapon_facts(entry, bind.rules) if isinstance(entry, Weapon) else []
        return ", ".join((*own, *wording.changes(entry, bind.rules)))

    return SheetParts(
        numbers=[Group(tr("Scores"), numbers.scores, state=numbers.state)],
        marked=[_pool(bind)],
        damage=_DAMAGE,
        time=_TIME,
        arms=[Group(tr("Weapons and armor"), numbers.arms, state=numbers.state)],
        abilities=powers.all,
        abilities_state=powers.state,
        gm_says=GM_SAYS,
        options=rolls.options(),
        opponent=opponent_fold,
        conditions=trackers.condition_hooks(bind, turns.treat_on_sheet),
        facts=facts,
        target_names=lambda: wording.labels(bind.rules),
        die_targets=(*SCORES, *CHECKS_OF.values(), *SCORE_OF),
        hint=tr("Click a score, a weapon or Dodge to roll it. Choose any boost first."),
    )


def _pool(bind: Binder[ScoresCharacter]) -> Marked:
    hea = gauge(bind, shown(HEA), partial(trackers.hea_of, bind), harm.set_hea)
    grt = gauge(bind, shown(GRT), partial(trackers.grt_of, bind), harm.set_grt)
    trackers.explain_maxima(bind, hea, grt)
    status = bind.once(lambda who: fighters.status(who, bind.scene))
    state = bind.shown(bind.paragraph(status, "bold", "warn"), status)
    clock = bind.shown(bind.paragraph(rest.clock_text), lambda who: not fighters.view_of(who, bind.scene).is_dead)
    blow = bind.on_click(button(tr("Take a killing blow"), look="tight"), tr("Take a killing blow"), harm.killing_blow)
    time_off = bind.on_click(
        button(tr("The adventure ends"), look="tight"), tr("The adventure ends"), harm.end_adventure
    )
    bind.shown(blow, partial(_can_be_killed, bind))
    bind.shown(time_off, lambda who: who.groggy)
    return Marked(tr("Pool"), column(row(hea, grt), state, row(blow, time_off), clock, gap=2))


def _can_be_killed(bind: Binder[ScoresCharacter], who: ScoresCharacter) -> bool:
    fighter = fighters.view_of(who, bind.scene)
    return fighter.is_prone and not fighter.is_dead
