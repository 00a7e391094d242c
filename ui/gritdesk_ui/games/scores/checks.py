"""Checks, each with its chance at every boost: the whole table of a sheet, and one at a time for a seat."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Action
from gritdesk_rules.games.scores import sources, stats, tables, wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import checks, rolling
from gritdesk_rules.games.scores.combat.checks import Check
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.targets import CHECKS, INITIATE
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.options import check_options
from gritdesk_ui.games.scores.situation import STEPS, BoostTile, Outlook, SituationFields, boost_labels
from gritdesk_ui.widgets.inputs.controls import Select, check_box, line_edit
from gritdesk_ui.widgets.layout import STRETCH, column, holder, row
from gritdesk_ui.widgets.text import CENTRE, Label, draw_text, set_tip, text_width
from gritdesk_ui.widgets.trackers.buttons import State, Target, draw_frame
from gritdesk_ui.widgets.usual import Usual, usual

_CONTESTED = ""
_NAME_WIDTH = 104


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
        who = self.bind.doc
        scene = self.bind.scene
        check = self.against.check(*self.which(), declared)

        def unboosted() -> tuple[Throw, int]:
            return checks.check_throw(who, scene, check), stats.grt(who, self.bind.rules)

        base, grt = scene.remembered((self.bind, check.score, check.name), unboosted)
        throw = replace(base, boosts=declared.boosts)
        return Outlook(
            None if check.name == INITIATE else checks.throw_chance(throw, check), throw.cost, grt, throw.text
        )

    def action(self, declared: Situation) -> Action[ScoresCharacter]:
        key, name = self.which()
        if name == INITIATE:
            return partial(checks.initiate, situation=declared)
        return partial(checks.roll_check, check=self.against.check(key, name, declared))


@dataclass(frozen=True)
class _ChipLook:
    chosen: bool = False
    leaning: int = 0  # above 0 if effects favour this check, below if they hinder it


class _CheckChip(Target[_ChipLook]):
    """Names the check that its score's row rolls."""

    def __init__(self, key: str, check: str) -> None:
        super().__init__(f"{key}/{shown(check)}", _ChipLook(), 16, 20, wide=True)
        self._text = shown(check).split("/")[0]
        self.wanted_width = text_width(f"↑{self._text}", "small") + 8
        self.setMaximumWidth(self.wanted_width)

    def state(self) -> State:
        return State(checked=self.look.chosen)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self.look.chosen:
            draw_frame(painter, area, True)
        arrow, tone = {1: ("↑", "good"), -1: ("↓", "bad"), 0: ("", "accent")}[self.look.leaning]
        draw_text(painter, area, arrow + self._text, "small", tone, CENTRE)


def _headings(bind: Binder[ScoresCharacter]) -> list[QWidget]:
    labels = bind.once(lambda _: boost_labels(bind))

    def heading(step: int) -> QWidget:
        return bind.label(lambda who: labels(who)[step], "tag", "muted", align=CENTRE)

    return [heading(step) for step in STEPS]


class ChecksTable:
    """A row of chances for each score. Clicking a named check beneath it makes the row that check's."""

    def __init__(self, bind: Binder[ScoresCharacter]) -> None:
        self._bind = bind
        self._named = ("", "")
        self._effects = bind.once(lambda who: (sources.effects(who), who.stance.parrying))
        self._against = _Against(bind)
        self._situation = SituationFields(bind)
        corner = Label(tr("Click to roll"), "small", "muted")
        corner.setFixedWidth(theme.px(_NAME_WIDTH))
        self.layout = column(
            row((self._against.difficulty, 1), (self._against.contest, 2)),
            row(corner, *_headings(bind), gap=2),
            bind.part(lambda _: tuple(stats.names(bind.rules)), self._rows),
            self._situation.layout,
            gap=3,
        )

    def _rows(self, bind: Binder[ScoresCharacter], keys: tuple[str, ...]) -> QLayout:
        return column(*(self._row(bind, key) for key in keys), gap=2)

    def _row(self, bind: Binder[ScoresCharacter], key: str) -> QLayout:
        name = bind.label(lambda who: f"{bind.rules[tables.NAMES[key]]} {stats.die_text(who, key)}", "heading")
        bind.tip(name, partial(stats.die_working, key=key)).setFixedWidth(theme.px(_NAME_WIDTH))
        roll = _CheckRoll(bind, self._against, partial(self._check_of, key))
        tiles: list[QWidget] = [BoostTile(bind, key, step, roll, self._situation, small=True) for step in STEPS]
        usual(Usual.ROLL, tiles[0])
        chips = [self._chip(bind, key, check) for check in CHECKS[key]]
        return column(
            row(name, *tiles, gap=2), row(*((each, each.wanted_width) for each in chips), STRETCH, gap=0), gap=0
        )

    def _check_of(self, key: str) -> tuple[str, str]:
        return self._named if self._named[0] == key else (key, "")

    def _chip(self, bind: Binder[ScoresCharacter], key: str, check: str) -> _CheckChip:
        chip = _CheckChip(key, check)
        chip.clicked.connect(partial(self._name_check, key, check))
        bind.watch(
            lambda who: (self._named == (key, check), self._effects(who)), partial(self._show_chip, chip, key, check)
        )
        return chip

    def _show_chip(self, chip: _CheckChip, key: str, check: str, _: object) -> None:
        """With how this check differs from a plain roll of its score, and why."""
        helping, hindering = rolling.particular_to(self._bind.doc, key, check)
        leaning = -1 if hindering else 1 if helping else 0
        chip.set_look(_ChipLook(self._named == (key, check), leaning))
        set_tip(chip, f"{shown(check)}: {', '.join(helping + hindering)}" if leaning else shown(check))

    def _name_check(self, key: str, check: str, _checked: bool = False) -> None:
        self._named = ("", "") if self._named == (key, check) else (key, check)
        self._bind.refresh()


def one_check(bind: Binder[ScoresCharacter]) -> QLayout:
    """Any check, in little room."""
    which: Select[tuple[str, str]] = Select(tr("Check"), letters=10)
    bind.watch(lambda _: check_options(wording.labels(bind.rules), tuple(stats.names(bind.rules))), which.set_options)
    bind.follow(which)
    against = _Against(bind)
    situation = SituationFields(bind)
    roll = _CheckRoll(bind, against, which.value)
    tiles = (BoostTile(bind, tr("Check"), step, roll, situation, small=True) for step in STEPS)
    chances = column(row(*_headings(bind), gap=2), row(*tiles, gap=2), gap=0)
    return column(row((which, 1), (against.difficulty, 1)), against.contest, chances, situation.layout, gap=2)
