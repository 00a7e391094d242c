"""What the player wants to be good at."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.advice.aims import ROUNDS_STANDING, Aim, Goal
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.combat.roles import ROLE_NAMES
from gritdesk_rules.content.entries import Content
from gritdesk_rules.games.definition import definition_of
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui.widgets.inputs.controls import Segmented, Select, Stepper
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, holder, row
from gritdesk_ui.widgets.text import set_shown

_MOST_OPPONENTS = 6


def _level_and_role(opponent: Content) -> tuple[int, str]:
    return getattr(opponent, "level", 0), getattr(opponent, "role", "standard")


def _label(opponent: Content) -> str:
    level, role = _level_and_role(opponent)
    return " · ".join((opponent.shown_name, tr("Level {level}", level=level), ROLE_NAMES[role]))


class AimPicker(QWidget):
    changed = Signal()

    def __init__(self, character: Character, scene: Scene) -> None:
        super().__init__()
        game = scene.game(character)
        standing = trn("Standing for {count} round", "Standing for {count} rounds", ROUNDS_STANDING)
        goals = [(tr("Beating an opponent"), Goal.WIN), (standing, Goal.STAND), (tr("A check"), Goal.CHECK)]
        self._goal = Segmented(goals, name=tr("Good at"))
        opponents = sorted(
            scene.catalog(referee_of(game).opponent), key=lambda each: (_level_and_role(each)[0], each.shown_name)
        )
        self._opponent: Select[Content | None] = Select(
            tr("Opponent"), [(_label(x), x) for x in opponents] or [(tr("None"), None)], 38
        )

        def distance(opponent: Content) -> tuple[bool, int]:
            level, role = _level_and_role(opponent)
            return role != "standard", abs(level - character.level)

        self._opponent.set_value(min(opponents, key=distance, default=None))
        self._count = Stepper(tr("How many"), 1, 1, _MOST_OPPONENTS)
        checks = [(label, key) for key, label in definition_of(game).advisor.checks(character, scene).items()]
        self._check = Select(tr("Check"), checks or [(tr("None"), "")], 24)
        self._target = Stepper(tr("It needs"), definition_of(game).advisor.usual_target, 0, 99)
        target = captioned(tr("It needs"), self._target) if definition_of(game).advisor.usual_target else None
        self._fight = holder(
            row(captioned(tr("Opponent"), self._opponent), captioned(tr("How many"), self._count), STRETCH)
        )
        self._roll = holder(row(captioned(tr("Check"), self._check), target, STRETCH))
        goal = captioned(tr("What should {name} be good at?", name=character.title), row(self._goal, STRETCH))
        self.setLayout(column(goal, self._fight, self._roll))
        self._roll.hide()
        for choice in (self._goal, self._opponent, self._check):
            choice.on_choice(self._follow)
        for number in (self._count, self._target):
            number.edited.connect(self._follow)

    def _follow(self, _: object) -> None:
        is_check = self._goal.value() == Goal.CHECK
        set_shown(self._fight, not is_check)
        set_shown(self._roll, is_check)
        self.changed.emit()

    def aim(self) -> Aim:
        if self._goal.value() == Goal.CHECK:
            return Aim(Goal.CHECK, check=self._check.value(), target=self._target.value())
        return Aim(self._goal.value(), self._opponent.value(), self._count.value())
