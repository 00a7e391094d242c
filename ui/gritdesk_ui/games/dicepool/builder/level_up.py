"""The choices of one new level: its points and its technique pick."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.attributes import use_of
from gritdesk_rules.games.dicepool.build import building, planning
from gritdesk_rules.games.dicepool.build.planning import Prospect
from gritdesk_rules.games.dicepool.build.requirements import Reach, Way
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.maneuvers import rank_gives
from gritdesk_rules.games.dicepool.content import Accessory, Folk, Gear, Technique
from gritdesk_rules.games.dicepool.ranks import picks
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.builder.attributes import plan_text, point_buttons, points_line
from gritdesk_ui.games.dicepool.builder.cards import choices
from gritdesk_ui.pages.builder.choosing import Card, Offer, offers
from gritdesk_ui.widgets.layout import column, grid, row
from gritdesk_ui.widgets.text import Label, set_tip

_MOST_TO_PLAN = 6


class LevelUp(QWidget):
    """Only this level's points and pick can be changed here."""

    def __init__(self, bind: Binder[DicepoolCharacter]) -> None:
        super().__init__()
        self._bind = bind
        self._level = bind.doc.level
        attributes = grid(map(self._attribute, bind.doc.attributes), 3, gap=2)
        attributes.setHorizontalSpacing(18)
        self._prospects = bind.once(lambda hero: planning.prospects(hero, bind.scene, self._level))
        self.setLayout(
            column(
                points_line(bind, self._level),
                attributes,
                bind.paragraph(lambda hero: plan_text(bind, hero, self._level), tone="accent"),
                choices(bind, Folk, Technique, Gear, Accessory, level=self._level),
                bind.label(self._pick_heading, "heading"),
                (offers(bind, tr("Techniques"), self._offers), 1),
                gap=4,
            )
        )

    def _attribute(self, name: str) -> QLayout:
        label = Label(shown(name), "bold", fill=True)
        set_tip(label, use_of(name))
        return row(label, point_buttons(self._bind, name, keep=stats.points_in(self._bind.doc, name)))

    def _pick_heading(self, hero: DicepoolCharacter) -> str:
        if hero.choices_at(self._level).technique:
            return tr("This level's technique")
        if any(each.within_reach for each in self._prospects(hero)):
            return tr("Pick one technique")
        return tr("No technique is in reach at this level. Pick one to plan for.")

    def _offers(self, hero: DicepoolCharacter) -> list[Offer]:
        if picked := [(technique, rank) for level, technique, rank in picks(hero) if level == self._level]:
            return [self._giving_up(*picked[0])]
        prospects = self._prospects(hero)
        if in_reach := [self._learning(each, each.way) for each in prospects if each.way and each.within_reach]:
            return in_reach
        later = [
            self._planning(hero, each, each.way) for each in prospects if each.way and each.way.reach == Reach.LATER
        ]
        return later[:_MOST_TO_PLAN]

    def _card(self, technique: Technique, rank: int, *facts: str, chosen: bool = False, text: str = "") -> Card:
        if not text:
            gives = rank_gives(technique, rank, self._bind.rules)
            text = f"{technique.shown_description} {gives}".strip() if rank == 1 else gives
        return Card(technique.name, technique.shown_name, (tr("Rank {rank}", rank=rank), *facts), text, chosen)

    def _giving_up(self, technique: Technique, rank: int) -> Offer:
        label = tr("Unlearn {technique}", technique=technique.shown_name)
        return Offer(self._card(technique, rank, chosen=True), label, partial(building.unlearn, technique=technique))

    def _learning(self, prospect: Prospect, way: Way) -> Offer:
        technique = prospect.technique
        cost = trn("spends {count} point", "spends {count} points", way.missing) if way.missing else tr("ready")
        action = partial(planning.spend_and_learn, technique=technique, earliest=self._level)
        label = tr("Learn {technique}", technique=technique.shown_name)
        return Offer(self._card(technique, prospect.rank + 1, cost), label, action)

    def _planning(self, hero: DicepoolCharacter, prospect: Prospect, way: Way) -> Offer:
        technique = prospect.technique
        planned = hero.plan is not None and hero.plan.name == technique.name
        action = partial(planning.set_plan, technique=None if planned else technique)
        return Offer(
            self._card(technique, prospect.rank + 1, chosen=planned, text=way.advice), tr("Change the plan"), action
        )
