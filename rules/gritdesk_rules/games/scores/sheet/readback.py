"""Reading a filled sheet back."""

import re
from typing import Any

from gritdesk_rules.actions import conditions, gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.scores import sources, stats
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import MAX_POINTS, ScoresCharacter, ScoresCondition
from gritdesk_rules.games.scores.combat import harm
from gritdesk_rules.games.scores.combat.arms import row_for
from gritdesk_rules.games.scores.content import Armor, Calling, Species
from gritdesk_rules.games.scores.notation import LADDER, lowered
from gritdesk_rules.games.scores.sheet.row_tables import AFFLICTIONS, POWERS_WITH_USES, WEAPONS, written_condition
from gritdesk_rules.model.base import replaced, toggled, without
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import rows_of
from gritdesk_rules.sheet.readback.fields import Field, amount, die, number, plain
from gritdesk_rules.sheet.readback.form import Form, entry_named
from gritdesk_rules.sheet.readback.row_listing import RowListing
from gritdesk_rules.text.language import tr

_MOST = 99  # of DR, and of a bonus


def read(form: Form[ScoresCharacter]) -> None:
    form.read_entry("calling", Calling, building.set_calling)
    form.read_entry("species", Species, building.set_species)
    _Powers(POWERS_WITH_USES).read(form)
    form.read("armor.name", _armor)
    form.read("armor.dr", _dr, form.on_cards)
    form.read_boxes("sleepless", _sleepless)
    _read_scores(form)
    RowListing[ScoresCharacter](WEAPONS).read(form)
    _Afflictions(AFFLICTIONS).read(form)
    for key in stats.names(form.scene.rules(form.document)):
        form.read(f"groggy.{key}", _groggy, key)
    form.read("hea", _hea)
    form.read("grt", _grt)
    form.derived("max_hea", "max_grt", "unarmed.*", "chosen_powers.*")


def _hea(who: ScoresCharacter, scene: Scene, text: str) -> ScoresCharacter:
    return harm.set_hea(who, scene, amount(text, 0, MAX_POINTS))


def _grt(who: ScoresCharacter, scene: Scene, text: str) -> ScoresCharacter:
    return harm.set_grt(who, scene, amount(text, 0, MAX_POINTS))


def _sleepless(who: ScoresCharacter, scene: Scene, days: int) -> ScoresCharacter:
    return who.but(sleepless=days)


def _groggy(who: ScoresCharacter, scene: Scene, ticked: str, key: str) -> ScoresCharacter:
    return who.but(groggy=toggled(who.groggy, key, bool(ticked)))


def _armor(who: ScoresCharacter, scene: Scene, name: str) -> ScoresCharacter:
    armor = entry_named(scene, Armor, name) if name else None
    if armor and not armor.pack and who.armor:
        return _changed_armor(who, scene, name=armor.name)
    return building.set_armor(who, scene, armor)


def _changed_armor(who: ScoresCharacter, scene: Scene, **changes: object) -> ScoresCharacter:
    row, armor = rows_of(who.equipped_items, Armor)[0]
    return gear.change_entry(who, scene, row.id, armor.but(pack="", **changes))


def _stats(who: ScoresCharacter, scene: Scene) -> stats.Stats:
    return stats.stats_of(who, scene.rules(who))


def _dr(who: ScoresCharacter, scene: Scene, text: str, on_card: bool) -> ScoresCharacter:
    """A card has the armor's own DR, and a page has all of it."""
    dr = amount(text or "0", 0, _MOST)
    if not who.armor:
        raise Refusal(tr("there is no armor to give it"))
    if not on_card:
        dr -= _stats(who, scene).dr.value - who.armor.dr
    return _changed_armor(who, scene, dr=dr)


def _read_scores(form: Form[ScoresCharacter]) -> None:
    wanted: dict[str, int] = {}
    with_bonus: list[tuple[str, Field, int]] = []
    for key in stats.names(form.scene.rules(form.document)):
        if field := form.news(f"scores.{key}"):
            with form.placing(field):
                sides, sign, bonus = (*re.split("([-+])", plain(field.now), maxsplit=1), "", "")[:3]
                size = die(sides, LADDER)
                if sign:
                    with_bonus.append((key, field, number(sign + bonus, -_MOST, _MOST)))
                form.do(_weary, key, size)
                if (now := _stats(form.document, form.scene).dice[key]) != size:
                    wanted[key] = _before_lowering(form.document, form.scene, key, size, now)
    if wanted:
        form.do(_assign, wanted)
    for key, field, typed in with_bonus:
        if typed != _stats(form.document, form.scene).effects.bonus(key):
            value = _stats(form.document, form.scene).die_text(key)
            form.skip(field, tr("the die is taken, but GritDesk works its bonus out: {value}", value=value))


def _before_lowering(who: ScoresCharacter, scene: Scene, key: str, size: int, now: int) -> int:
    """The die of the array that shows as this one."""
    if replacing := _stats(who, scene).effects.set_value(key):
        raise Refusal(tr("{source} sets that die", source=replacing[0]))
    base = stats.base_die(who, key)
    steps = LADDER.index(base) - LADDER.index(now) if now and base in LADDER else 0
    return LADDER[min(LADDER.index(size) + steps, len(LADDER) - 1)]


def _weary(who: ScoresCharacter, scene: Scene, key: str, size: int) -> ScoresCharacter:
    """A die that drops with a sleepless day, or comes back, is no change to the array."""
    while (now := _stats(who, scene).dice[key]) > size and len(who.weary) < who.sleepless and lowered(now, 1) >= size:
        who = who.but(weary=(*who.weary, key))
    while _stats(who, scene).dice[key] < size and key in who.weary:
        who = who.but(weary=without(who.weary, who.weary.index(key)))
    return who


def _assign(who: ScoresCharacter, scene: Scene, wanted: dict[str, int]) -> ScoresCharacter:
    """The array changes only for a die that it does not have to spare."""
    assigned = {key: place for key, place in who.assigned.items() if key not in wanted}
    array = who.array
    for must_fit in (True, False):
        for key in [each for each in wanted if each not in assigned]:
            free = (place for place in range(len(array)) if place not in assigned.values())
            place = next((place for place in free if not must_fit or array[place] == wanted[key]), None)
            if place is not None:
                assigned[key] = place
                array = replaced(array, place, wanted[key])
    return who.but(array=array, assigned=assigned)


class _Powers(RowListing[ScoresCharacter]):
    def entries(self, document: ScoresCharacter) -> tuple[Any, ...]:
        return tuple(row for row, _ in sources.power_rows(document) if not row.chosen)


class _Afflictions(RowListing[ScoresCharacter]):
    """A correction, so nothing is rolled or resisted."""

    def entries(self, document: ScoresCharacter) -> tuple[Any, ...]:
        return tuple(each for each in self.table.rows(document) if each.on)

    def names(self, document: ScoresCharacter) -> list[str]:
        return [each.label for each in self.entries(document)]

    def add(self, document: ScoresCharacter, scene: Scene, name: str, cells: dict[str, Field]) -> ScoresCharacter:
        return conditions.add_condition(document, scene, self._row(scene, name))

    def rename(self, document: ScoresCharacter, scene: Scene, name: str, index: int) -> ScoresCharacter:
        old = self.entries(document)[index]
        if plain(name).startswith(plain(old.shown_name)):
            x = max(written_condition(scene, name)[1], 1)
            new = old.but(left=x) if old.timed_by_game else old.but(x=x)
        else:
            new = self._row(scene, name).but(id=old.id)
        return conditions.change_condition(document, scene, new)

    def _row(self, scene: Scene, text: str) -> ScoresCondition:
        condition, x = written_condition(scene, text)
        if not condition:
            raise Refusal(tr("no pack has that condition"))
        return row_for(condition, max(x, 1))
