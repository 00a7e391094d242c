"""Conditions, adjusted numbers and active powers: how they begin, are switched, and run out."""

from collections.abc import Callable, Iterable

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import Effect, EffectSource, Targets
from gritdesk_rules.games.interface import C
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.documents import MAX_CONDITIONS, Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import ConditionRow, Duration, row_type, row_with, with_row, without_row
from gritdesk_rules.text.language import tr, trn

DURATION_NAMES: dict[Duration, str] = {
    "until ended": tr("Until it is ended"),
    "next roll": tr("For the next roll"),
    "this round": tr("Until the round ends"),
    "rounds": tr("For some rounds"),
    "hours": tr("For some hours"),
    "this fight": tr("Until the fight ends"),
    "until a rest": tr("Until the next rest"),
    "this night": tr("Until the game night ends"),
}
_ENDED_BY_A_FIGHT: tuple[Duration, ...] = ("this round", "this fight")


def condition_type(character: Character) -> type[ConditionRow]:
    model: type[ConditionRow] = row_type(type(character), "conditions")
    return model


def targets_of(character: Character) -> Targets:
    return next((each.targets for each in condition_type(character).entry_types), Targets())


def conditions_offered(character: Character, scene: Scene) -> tuple[EffectSource, ...]:
    """Those of the rulebook and the packs, whose kind is `GAME.conditions`."""
    models = (each for each in condition_type(character).entry_types if each.kind == f"{character.game}.conditions")
    return tuple(entry for model in models for entry in scene.catalog(model))


def duration_text(row: ConditionRow) -> str:
    if row.lasts == "rounds":
        return trn("{count} more round", "{count} more rounds", row.left)
    if row.lasts == "hours":
        return trn("{count} more hour", "{count} more hours", row.left)
    return DURATION_NAMES[row.lasts]


def add_condition(character: C, scene: Scene, row: ConditionRow, *, renew: bool = False) -> C:
    """A repeat shares the row that is there. With `renew` it starts that row afresh, and does not count twice."""
    if row.lasts in ("rounds", "hours") and not row.left:
        raise Refusal(tr("Say how many rounds or hours it lasts."))
    model = condition_type(character)
    if not isinstance(row, model):
        row = parse(model, {field: getattr(row, field) for field in ConditionRow.model_fields})
    if earlier := next((each for each in character.conditions if row.is_repeat_of(each)), None):
        return change_condition(character, scene, row.but(id=earlier.id) if renew else earlier.repeated(row))
    if len(character.conditions) >= MAX_CONDITIONS:
        raise Refusal(tr("A character can have {most} conditions at most.", most=MAX_CONDITIONS))
    return character.but(conditions=with_row(character.conditions, row.but(id="")))


def adjust(
    character: C, scene: Scene, effect: Effect, name: str = "", lasts: Duration = "until ended", left: int = 0
) -> C:
    """Changes one number because the GM says so."""
    fields = {"name": name.strip() or tr("Adjustment"), "effects": [effect], "lasts": lasts, "left": left}
    return add_condition(character, scene, parse(ConditionRow, fields))


def change_condition(character: C, scene: Scene, row: ConditionRow) -> C:
    """In place of the row with its id."""
    row_with(character.conditions, row.id)
    return character.but(conditions=with_row(character.conditions, row))


def switch_condition(character: C, scene: Scene, identity: str, on: bool) -> C:
    return change_condition(character, scene, row_with(character.conditions, identity).but(on=on))


def remove_condition(character: C, scene: Scene, identity: str) -> C:
    return character.but(conditions=without_row(character.conditions, identity))


def _end(character: C, scene: Scene, is_over: Callable[[ConditionRow], bool]) -> C:
    if not (ended := [each for each in character.conditions if is_over(each)]):
        return character
    for row in ended:
        scene.say(tr("{name}: {condition} ends.", name=character.title, condition=row.shown_name))
    return character.but(conditions=tuple(each for each in character.conditions if each not in ended))


def _count_down(character: C, scene: Scene, unit: Duration, amount: int) -> C:
    def is_counted(row: ConditionRow) -> bool:
        return row.lasts == unit and not row.timed_by_game

    if not any(map(is_counted, character.conditions)):
        return character
    character = _end(character, scene, lambda row: is_counted(row) and row.left <= amount)
    rows = (each.but(left=each.left - amount) if is_counted(each) else each for each in character.conditions)
    return character.but(conditions=tuple(rows))


def after_roll(character: C, scene: Scene, reached: Iterable[Effect]) -> C:
    """Ends what lasted for the next roll, if one of its effects is among those that reached this roll."""
    used = list(reached)

    def is_used(row: ConditionRow) -> bool:
        effects = [each.at_level(character.level) for each in row.all_effects()]
        return row.on and row.lasts == "next roll" and (not effects or any(each in used for each in effects))

    return _end(character, scene, is_used)


def after_round(character: C, scene: Scene) -> C:
    character = _end(character, scene, lambda row: row.lasts == "this round")
    return _count_down(character, scene, "rounds", 1)


def after_hours(character: C, scene: Scene, hours: int) -> C:
    return _count_down(character, scene, "hours", hours)


def after_fight(character: C, scene: Scene) -> C:
    return _end(character, scene, lambda row: row.lasts in _ENDED_BY_A_FIGHT)


def after_rest(character: C, scene: Scene) -> C:
    """Nobody rests in a fight, and a rest outlasts any number of rounds."""
    ended = (*_ENDED_BY_A_FIGHT, "rounds", "until a rest")
    return _end(character, scene, lambda row: row.lasts in ended and not row.timed_by_game)


def after_night(character: C, scene: Scene) -> C:
    return _end(character, scene, lambda row: row.lasts in (*_ENDED_BY_A_FIGHT, "this night"))
