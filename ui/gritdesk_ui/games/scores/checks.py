"""Any check of a combatant's, with its chance at every boost."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Action
from gritdesk_rules.games.scores import stats, tables, wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import checks
from gritdesk_rules.games.scores.combat.arms import checks_of_packs
from gritdesk_rules.games.scores.combat.checks import Check
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.options import check_options
from gritdesk_ui.games.scores.situation import STEPS, BoostTile, Outlook, SituationFields, boost_labels
from gritdesk_ui.widgets.inputs.controls import Select, check_box, line_edit
from gritdesk_ui.widgets.layout import column, holder, row
from gritdesk_ui.widgets.text import CENTRE, set_tip

_CONTESTED = ""


class _Against:
    """A difficulty, or the rivals in a contest."""

    def __init__(self, bind: Binder[ScoresCharacter]) -> None:
        self._bind = bind
        self.difficulty: Select[str] = Select(tr("Difficulty"), letters=11)
        bind.watch(self._difficulties, self.difficulty.set_options)
        self.difficulty.set_value("Standard")
        self._rivals = line_edit(tr("Rivals"), "d6", "d8, d6+1, 7")
        set_tip(self._rivals, tr("Each rival's die, or the total that they rolled, with commas between."))
        self._rivals.textEdited.connect(bind.refresh)
        self._began = check_box(tr("I began it"), True, tip=tr("Ties go to whoever began it."))
        bind.follow(self.difficulty, self._began)
        self.contest = bind.shown(holder(row((self._rivals, 1), self._began)), self._is_contest)

    def _difficulties(self, _: ScoresCharacter) -> list[tuple[str, str]]:
        named = ((f"{shown(name)} {self._bind.rules[rule]}+", name) for name, rule in tables.DIFFICULTIES.items())
        return [*named, (tr("Contested"), _CONTESTED)]

    def _is_contest(self, _: object = None) -> bool:
        return self.difficulty.value() == _CONTESTED

    def check(self, key: str, name: str, declared: Situation) -> Check:
        if self._is_contest():
            return Check(key, name, checks.read_rivals(self._rivals.text()), declared, self._began.isChecked())
        return Check(key, name, self._bind.rules[tables.DIFFICULTIES[self.difficulty.value()]], declared)


@dataclass(frozen=True)
class _CheckRoll:
    bind: Binder[ScoresCharacter]
    against: _Against
    which: Callable[[], tuple[str, str]]  # the score's key and the named check

    def outlook(self, declared: Situation) -> Outlook:
        fighter = view_of(self.bind.doc, self.bind.scene)
        check = self.against.check(*self.which(), declared)
        throw = checks.check_throw(fighter, check)
        return Outlook(checks.throw_chance(throw, check), throw.cost, fighter.grt, throw.text)

    def action(self, declared: Situation) -> Action[ScoresCharacter]:
        return partial(checks.roll_check, check=self.against.check(*self.which(), declared))


def _headings(bind: Binder[ScoresCharacter]) -> list[QWidget]:
    labels = bind.once(lambda _: boost_labels(bind))

    def heading(step: int) -> QWidget:
        return bind.label(lambda who: labels(who)[step], "tag", "muted", align=CENTRE)

    return [heading(step) for step in STEPS]


def one_check(bind: Binder[ScoresCharacter]) -> QLayout:
    """Any check, in little room."""
    which: Select[tuple[str, str]] = Select(tr("Check"), letters=10)

    def offered(who: ScoresCharacter) -> list[tuple[str, tuple[str, str]]]:
        return check_options(wording.labels(bind.rules), checks_of_packs(who, bind.scene), stats.names(bind.rules))

    bind.watch(offered, which.set_options)
    bind.follow(which)
    against = _Against(bind)
    situation = SituationFields(bind)
    roll = _CheckRoll(bind, against, which.value)
    tiles = (BoostTile(bind, tr("Check"), step, roll, situation, small=True) for step in STEPS)
    chances = column(row(*_headings(bind), gap=2), row(*tiles, gap=2), gap=0)
    return column(row((which, 1), (against.difficulty, 1)), against.contest, chances, situation.layout, gap=2)
