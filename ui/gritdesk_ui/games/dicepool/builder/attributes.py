"""The Numbers step: spending points, beside the pools that they make."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from gritdesk_rules.actions.scene import Action
from gritdesk_rules.games.dicepool import stats, tables
from gritdesk_rules.games.dicepool.attributes import group_name, halves, pool_text, shown_pair, use_of
from gritdesk_rules.games.dicepool.build import building, legality, planning
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.ranks import rank_of
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.builder.history import history_page
from gritdesk_ui.games.dicepool.builder.pair_grid import pair_grid_page
from gritdesk_ui.games.dicepool.roll_parts import guard
from gritdesk_ui.pages.builder.choosing import sections
from gritdesk_ui.pages.builder.deck import StepPage
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.emblem import game_colour
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import GAP, STRETCH, Surface, card, column, row
from gritdesk_ui.widgets.pool_dice import draw_pool
from gritdesk_ui.widgets.text import CENTRE, RIGHT, Label, Paragraph, draw_text
from gritdesk_ui.widgets.trackers.meter import Meter

_MOST_POOLS = 5
_POOL_HEIGHT = 44


def numbers_step(bind: Binder[DicepoolCharacter]) -> QLayout:
    pages: list[tuple[str, StepPage]] = [
        (tr("Attributes"), _spending),
        (tr("All pairs"), pair_grid_page),
        (tr("Level history"), history_page),
    ]
    return sections(bind, tr("Numbers"), pages)


def points_line(bind: Binder[DicepoolCharacter], earliest: int = 1) -> QLayout:
    """The points left, and the offer to spend them."""
    left = bind.once(lambda hero: legality.points_left(hero, bind.rules))
    count = bind.label(lambda hero: _points_text(left(hero).value), "heading")
    bind.watch(
        lambda hero: "bad" if left(hero).value < 0 else "accent" if left(hero).value else "muted", count.set_tone
    )
    bind.tip(count, lambda hero: left(hero).working)
    auto = button(tr("Spend for me"), tip=tr("Toward your planned technique, and then on your best pool."))
    bind.on_click(auto, tr("Spend for me"), partial(planning.spend_for_me, earliest=earliest))
    bind.watch(lambda hero: left(hero).value > 0, auto.setEnabled)
    return row(count, auto)


def _points_text(left: int) -> str:
    if left < 0:
        return trn("{count} point too many", "{count} points too many", -left)
    return trn("{count} point to spend", "{count} points to spend", left) if left else tr("All points are spent")


def plan_text(bind: Binder[DicepoolCharacter], hero: DicepoolCharacter, earliest: int = 1) -> str:
    if not hero.plan or not (way := planning.way_of_plan(hero, bind.scene, earliest)):
        return ""
    rank = rank_of(hero, hero.plan.name) + 1
    return tr(
        "Your plan is {technique}, rank {rank}. {advice}", technique=hero.plan.shown_name, rank=rank, advice=way.advice
    )


def point_buttons(bind: Binder[DicepoolCharacter], name: str, keep: int = 0) -> QLayout:
    """− and + around an attribute's value. `keep` is how many of its points cannot be taken back."""
    score = bind.once(lambda hero: stats.attribute(hero, bind.rules, name))
    value = bind.tip(bind.label(lambda h: str(score(h).value), "number", align=CENTRE), lambda h: score(h).working)
    value.setFixedWidth(theme.px(28))
    lower = _step(
        bind,
        "−",
        tr("Lower {attribute}", attribute=shown(name)),
        partial(building.remove_point, attribute=name, keep=keep),
    )
    higher = _step(
        bind, "+", tr("Raise {attribute}", attribute=shown(name)), partial(building.add_point, attribute=name)
    )
    guard(bind, lower, lambda hero: building.level_of_last_point(hero, name, keep))
    guard(
        bind,
        higher,
        lambda hero: building.level_for_point(hero, bind.rules, name),
        lambda _: _next_point(bind, name)[0],
    )
    return row(lower, value, higher, gap=2)


def _next_point(bind: Binder[DicepoolCharacter], name: str) -> tuple[str, bool]:
    """The tip of + and the remark beside it both tell of this. The hero is kept, so that its id is not reused."""
    hero = bind.doc
    key = ("next point", id(hero), name)
    return bind.scene.remembered(key, lambda: (hero, stats.next_point_text(hero, bind.rules, name)))[1]


def _step(bind: Binder[DicepoolCharacter], sign: str, name: str, action: Action[DicepoolCharacter]) -> QPushButton:
    return bind.on_click(button(sign, look="step", name=name), name, action)


def _spending(bind: Binder[DicepoolCharacter]) -> QLayout:
    attributes = Surface(column(points_line(bind), bind.part(lambda hero: hero.attributes, _groups), STRETCH, gap=2))
    pool_list = _PoolList(bind.doc.game)
    bind.watch(lambda hero: _pool_lines(bind, hero), pool_list.show_lines)
    dice = card(
        tr("Your dice in a fight"),
        Paragraph(tr("Two attributes added together make a pool of dice. Each point of exhaustion takes one away.")),
        pool_list,
        STRETCH,
        bind.paragraph(lambda hero: plan_text(bind, hero), tone="accent"),
        bind.paragraph(lambda hero: _tip(bind, hero)),
    )
    return row((attributes, 16), (dice, 9), gap=GAP)


def _tip(bind: Binder[DicepoolCharacter], hero: DicepoolCharacter) -> str:
    if hero.plan or stats.best_pool(hero, bind.rules).value > 3:
        return ""
    return tr(
        "New to the game? Put your points in Body. Beginners roll 1 or 2 dice, and pools grow quickly with levels."
    )


def _groups(bind: Binder[DicepoolCharacter], names: tuple[str, ...]) -> QLayout:
    lines: list[QWidget | QLayout] = []
    for group, members in groupby(names, group_name):
        lines += (Label(group.upper(), "tag", "muted"), *(_attribute(bind, name) for name in members))
    return column(*lines, gap=5)


def _attribute(bind: Binder[DicepoolCharacter], name: str) -> QLayout:
    meter = Meter()
    meter.setFixedWidth(theme.px(96))
    bind.watch(lambda hero: (stats.values(hero, bind.rules)[name], bind.rules[tables.CAP]), meter.show_value)
    remark = bind.once(lambda hero: _remark(bind, hero, name))
    note = bind.label(remark, "tag", "good", align=RIGHT)
    words = column(row(Label(shown(name), "bold"), note), Label(use_of(name), "small", "muted", fill=True), gap=0)
    return row((words, 1), meter, point_buttons(bind, name), gap=8)


def _remark(bind: Binder[DicepoolCharacter], hero: DicepoolCharacter, name: str) -> str:
    if legality.spare_by_level(hero, bind.rules)[-1] <= 0:
        return ""
    if _next_point(bind, name)[1]:
        return tr("the next point adds a die")
    way = bind.scene.remembered(("plan", hero.id), lambda: planning.way_of_plan(hero, bind.scene))
    return tr("for your plan") if way and way.missing and name in halves(way.pair) else ""


class _PoolLine(NamedTuple):
    pair: str
    dice: int
    total: str
    growth: str


def _pool_lines(bind: Binder[DicepoolCharacter], hero: DicepoolCharacter) -> list[_PoolLine]:
    scores = stats.values(hero, bind.rules)
    lines = []
    for each in stats.approaches(hero, bind.rules)[:_MOST_POOLS]:
        total = stats.pair_sum(scores, each.pair)
        points = stats.points_to_next_die(total, bind.rules)
        growth = trn("{count} point to a die", "{count} points to a die", points) if points else ""
        lines.append(
            _PoolLine(shown_pair(each.pair), each.pool.value, f"{total} → {pool_text(each.pool.value)}", growth)
        )
    return lines


class _PoolList(Speaking):
    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self.lines: list[_PoolLine] = []
        self.setAccessibleName(tr("Your dice in a fight"))

    def show_lines(self, lines: list[_PoolLine]) -> None:
        old = self.lines
        self.lines = lines
        if len(lines) != len(old):
            self.setFixedHeight(theme.px(_POOL_HEIGHT) * len(lines))
        for index, line in enumerate(lines):
            if old[index : index + 1] != [line]:
                self.update(self._place(index))

    def _place(self, index: int) -> QRect:
        return QRect(0, index * theme.px(_POOL_HEIGHT), self.width(), theme.px(_POOL_HEIGHT))

    def spoken(self) -> Spoken:
        return Spoken("StaticText", "; ".join(f"{each.pair}: {each.total}" for each in self.lines))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, line in enumerate(self.lines):
                if not event.region().intersects(self._place(index)):
                    continue
                top = QRectF(0, index * theme.px(_POOL_HEIGHT), self.width(), theme.px(19))
                below = top.translated(0, top.height())
                draw_text(painter, top.adjusted(0, 0, -theme.px(62), 0), line.pair, "bold")
                draw_text(painter, top, line.total, "small", "text", RIGHT)
                draw_pool(painter, below, line.dice, line.dice + (1 if line.growth else 0), game_colour(self._game), 16)
                draw_text(painter, below.adjusted(theme.px(130), 0, 0, 0), line.growth, "small", "muted", RIGHT)
