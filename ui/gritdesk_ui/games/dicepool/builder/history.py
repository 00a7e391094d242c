"""The choices of each level, open to revision."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool.build import building, legality
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.ranks import offered_techniques
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.options import shown_options
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, grid, row, scrolling
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph


def history_page(bind: Binder[DicepoolCharacter]) -> QWidget:
    hint = tr(
        "Change any choice. A later pick that this makes illegal is flagged, and stays until you mend or waive it."
    )
    levels = bind.part(
        lambda hero: hero.level, lambda part, top: column(*(_Level(part, at).layout for at in range(top + 1)), gap=4)
    )
    return scrolling(Surface(column(Paragraph(hint), levels, STRETCH)))


class _Level:
    def __init__(self, bind: Binder[DicepoolCharacter], level: int) -> None:
        self._bind = bind
        self._level = level
        title = Label(tr("Level {level}", level=level), "bold")
        balance = bind.label(self._balance, "small", "muted", align=RIGHT)
        title.setFixedWidth(theme.px(58))
        balance.setFixedWidth(theme.px(90))
        pick = self._pick() if level else Label(tr("No pick"), "small", "muted", fill=True)
        choices = row(title, (bind.part(self._slots, self._points), 5), balance, (pick, 2))
        self.layout = column(choices, bind.paragraph(self._fault, tone="bad"), gap=1)

    def _slots(self, hero: DicepoolCharacter) -> int:
        """The points spent here, and one more if there is one to spend."""
        spent = len(hero.choices_at(self._level).points)
        return spent + 1 if legality.spare_by_level(hero, self._bind.rules)[self._level] > 0 else spent

    def _balance(self, hero: DicepoolCharacter) -> str:
        if (left := legality.points_left(hero, self._bind.rules, self._level).value) < 0:
            return trn("{count} point over", "{count} points over", -left)
        return tr("{points} saved", points=left) if left else ""

    def _fault(self, hero: DicepoolCharacter) -> str:
        faults = self._bind.scene.remembered(("faults", hero.id), lambda: legality.pick_faults(hero, self._bind.rules))
        if not (problem := faults.get(self._level)):
            return ""
        return tr("Waived. {problem}", problem=problem.text) if problem.key in hero.waived else problem.text

    def _points(self, part: Binder[DicepoolCharacter], count: int) -> QLayout:
        selects = (
            fields.choice(
                part,
                tr("Level {level} point {number}", level=self._level, number=index + 1),
                partial(self._attribute_options, index),
                partial(self._point, index),
                partial(self._move_point, index),
            )
            for index in range(count)
        )
        return grid(selects, 3, gap=4)

    def _point(self, index: int, hero: DicepoolCharacter) -> str:
        points = hero.choices_at(self._level).points
        return points[index] if index < len(points) else ""

    def _attribute_options(self, index: int, hero: DicepoolCharacter) -> list[tuple[str, str]]:
        names = dict.fromkeys(filter(None, (*hero.attributes, self._point(index, hero))))
        return [(tr("Unspent"), ""), *shown_options(names)]

    def _move_point(self, index: int, hero: DicepoolCharacter, scene: Scene, name: str) -> DicepoolCharacter:
        return building.move_point(hero, scene, self._level, index, name or None)

    def _pick(self) -> QWidget:
        name = tr("Level {level} technique", level=self._level)
        return fields.choice(self._bind, name, self._technique_options, self._picked, self._set_pick)

    def _technique_options(self, hero: DicepoolCharacter) -> list[tuple[str, str]]:
        offered = offered_techniques(hero, self._bind.scene)
        return [(tr("No technique"), ""), *((each.shown_name, each.name) for each in offered)]

    def _picked(self, hero: DicepoolCharacter) -> str:
        known = named(hero.techniques, hero.choices_at(self._level).technique)
        return known.name if known else ""

    def _set_pick(self, hero: DicepoolCharacter, scene: Scene, name: str) -> DicepoolCharacter:
        return building.set_pick(hero, scene, self._level, named(offered_techniques(hero, scene), name))
