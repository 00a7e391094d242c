"""One technique: what each rank gives, what is missing for the next, and the way to get it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu

from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import halves
from gritdesk_rules.games.dicepool.build import building, planning
from gritdesk_rules.games.dicepool.build.planning import Prospect
from gritdesk_rules.games.dicepool.build.requirements import Reach
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.maneuvers import RANK_NAMES, rank_gives
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui.binding import pickers
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.builder.cards import ask_for_gift
from gritdesk_ui.games.dicepool.options import own_options
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row


class TechniqueDetail(Surface):
    def __init__(self, bind: Binder[DicepoolCharacter], prospect: Callable[[DicepoolCharacter], Prospect]) -> None:
        self._bind = bind
        self._prospect = prospect
        self._next = button("", self._take_next_step, look="primary")
        bind.watch(lambda hero: (self._next_step_text(hero), self._is_planned(hero)), self._show_next_step)
        advice = bind.paragraph(self._advice, "body")
        bind.watch(lambda hero: "good" if prospect(hero).within_reach else "warn", advice.set_tone)
        more = pickers.with_menu(button(tr("More…"), look="quiet", name=tr("More for the technique")), self._fill_menu)
        layout = column(
            row(bind.label(lambda hero: prospect(hero).technique.shown_name, "heading"), more),
            bind.paragraph(lambda hero: prospect(hero).technique.shown_description, "body"),
            bind.paragraph(self._effects, tone="accent"),
            *map(self._rank, tables.RANK_NEEDS),
            STRETCH,
            advice,
            self._next,
            gap=5,
        )
        super().__init__(layout)

    @property
    def _technique(self) -> Technique:
        return self._prospect(self._bind.doc).technique

    def _effects(self, hero: DicepoolCharacter) -> str:
        effects = self._technique.effects_text()
        return tr("It also gives: {effects}.", effects=effects) if effects else ""

    def _rank(self, rank: int) -> QLayout:
        bind = self._bind
        title = bind.label(partial(self._rank_title, rank), "bold")
        bind.watch(lambda hero: "good" if rank <= self._prospect(hero).rank else "text", title.set_tone)
        return column(title, bind.paragraph(lambda _: rank_gives(self._technique, rank, bind.rules)), gap=0)

    def _rank_title(self, rank: int, hero: DicepoolCharacter) -> str:
        if rank <= self._prospect(hero).rank:
            return tr("{rank} · {name} · learned", rank=rank, name=RANK_NAMES[rank])
        rules = self._bind.rules
        need = tables.RANK_NEEDS[rank]
        return tr(
            "{rank} · {name} · at {dice}d6{source}",
            rank=rank,
            name=RANK_NAMES[rank],
            dice=rules[need],
            source=rules.tag(need),
        )

    def _advice(self, hero: DicepoolCharacter) -> str:
        way = self._prospect(hero).way
        return way.advice if way else ""

    def _is_planned(self, hero: DicepoolCharacter) -> bool:
        return hero.plan is not None and hero.plan.name == self._technique.name

    def _next_step_text(self, hero: DicepoolCharacter) -> str:
        _, rank, way = self._prospect(hero)
        if not way or way.reach >= Reach.NEEDS_SETTING:
            return ""
        if way.reach == Reach.READY:
            return tr("Learn rank {rank}", rank=rank + 1)
        if way.reach == Reach.AFFORDABLE:
            return trn("Spend {count} point and learn it", "Spend {count} points and learn it", way.missing)
        if way.reach == Reach.NEEDS_ORIGIN:
            return tr("Add an origin or gift…")
        if not self._is_planned(hero):
            return tr("Plan for it")
        return "" if self._bind.reason(planning.follow_plan) else tr("Spend points toward it")

    def _show_next_step(self, state: tuple[str, bool]) -> None:
        text, planned = state
        self._next.setText(text or (tr("Planned: go on when you level up") if planned else tr("Nothing to learn here")))
        self._next.setAccessibleName(self._next.text())
        self._next.setEnabled(bool(text))

    def _take_next_step(self) -> None:
        bind = self._bind
        prospect = self._prospect(self._bind.doc)
        technique, _, way = prospect
        if prospect.within_reach:
            label = tr("Learn {technique}", technique=technique.shown_name)
            bind.do(label, partial(planning.spend_and_learn, technique=technique), self._next)
        elif way and way.reach == Reach.NEEDS_ORIGIN:
            ask_for_gift(bind, self, [name for name in halves(way.pair) if name in bind.doc.essences])
        elif not self._is_planned(bind.doc):
            bind.do(tr("Change the plan"), partial(planning.set_plan, technique=technique), self._next)
        else:
            bind.do(tr("Spend points toward the plan"), planning.follow_plan, self._next)

    def _fill_menu(self, menu: QMenu) -> None:
        technique = self._technique
        actions = [
            (tr("Unlearn the last rank"), partial(building.unlearn, technique=technique)),
            (tr("The GM allows the next rank"), partial(building.learn_by_waiver, technique=technique)),
        ]
        self._bind.menu_items(menu, actions)
        if self._is_planned(self._bind.doc):
            self._bind.menu_items(menu, [(tr("Drop the plan"), partial(planning.set_plan, technique=None))])
        menu.addAction(tr("Edit…"), self._edit)

    def _edit(self) -> None:
        revise = partial(building.revise_technique, old_name=self._technique.name)
        pickers.write_own(self._bind, self, Technique, self._technique, revise, own_options)
