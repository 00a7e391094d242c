"""Reading a filled sheet back."""

import re

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.scores import sources, stats, tables
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import MAX_POINTS, Affliction, ScoresCharacter
from gritdesk_rules.games.scores.combat import attacks, conditions, harm
from gritdesk_rules.games.scores.content import Armor, Calling, Condition, Power, Species, Weapon
from gritdesk_rules.games.scores.notation import LADDER, lowered
from gritdesk_rules.model.base import parse, replaced, toggled, without
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.readback.fields import Field, amount, die, number, one_of, own_damage, plain
from gritdesk_rules.sheet.readback.form import Form, entry_named, in_catalog
from gritdesk_rules.sheet.readback.rows import Listing
from gritdesk_rules.text.language import tr

_MOST = 99  # of DR, and of a condition's X
_WITH_X = re.compile(r"(?P<name>\D*?)[, ]*(?:(?P<x>[0-9]{1,2})\b\D*)?")
_POWER_TYPES = ("standard", "free", "timed", "permanent", "passive")


def read(form: Form[ScoresCharacter]) -> None:
    form.read_entry("calling", Calling, building.set_calling)
    form.read_entry("species", Species, building.set_species)
    _Powers().read(form)
    form.read("armor.name", _armor)
    form.read("armor.dr", _dr, form.on_cards)
    form.read_boxes("sleepless", _sleepless)
    _read_scores(form)
    _Weapons().read(form)
    _Afflictions().read(form)
    for key in stats.names(form.scene.rules(form.document)):
        form.read(f"groggy.{key}", _groggy, key)
    form.read("hea", _hea)
    form.read("grt", _grt)
    form.derived("max_hea", "max_grt", "unarmed.*", "chosen_powers.*", "powers.*.source", "afflictions.*.treatment")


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
        armor = who.armor.but(name=armor.name, pack="")
    return building.set_armor(who, scene, armor)


def _dr(who: ScoresCharacter, scene: Scene, text: str, on_card: bool) -> ScoresCharacter:
    """A card has the armor's own DR, and a page has all of it."""
    dr = amount(text or "0", 0, _MOST)
    if not who.armor:
        raise Refusal(tr("there is no armor to give it"))
    if not on_card:
        dr -= stats.dr(who).value - who.armor.dr
    return building.set_armor(who, scene, who.armor.but(dr=dr, pack=""))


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
                if (now := stats.die_now(form.document, key)) != size:
                    steps = LADDER.index(stats.base_die(form.document, key)) - LADDER.index(now) if now else 0
                    wanted[key] = LADDER[min(LADDER.index(size) + steps, len(LADDER) - 1)]
    if wanted:
        form.do(_assign, wanted)
    for key, field, typed in with_bonus:
        if typed != sources.effects(form.document).bonus(key):
            value = stats.die_text(form.document, key)
            form.skip(field, tr("the die is taken, but GritDesk works its bonus out: {value}", value=value))


def _weary(who: ScoresCharacter, scene: Scene, key: str, size: int) -> ScoresCharacter:
    """A die that drops with a sleepless day, or comes back, is no change to the array."""
    while (now := stats.die_now(who, key)) > size and len(who.weary) < who.sleepless and lowered(now, 1) >= size:
        who = who.but(weary=(*who.weary, key))
    while stats.die_now(who, key) < size and key in who.weary:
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


def _condition(scene: Scene, text: str) -> tuple[Condition | None, int]:
    """From "Bleed 2" or "Stun, 1 round"."""
    if not (found := _WITH_X.fullmatch(" ".join(text.split()))):
        return None, 1
    return in_catalog(scene, Condition, found["name"]), int(found["x"] or 1)


class _Weapons(Listing[ScoresCharacter]):
    key = "weapons"
    model = Weapon
    adding = staticmethod(building.add_weapon)

    def put(self, document: ScoresCharacter, scene: Scene, entry: Weapon, index: int) -> ScoresCharacter:
        carrying = building.add_weapon(document, scene, entry)  # which copies the conditions that it names
        return carrying.but(weapons=replaced(document.weapons, index, entry))

    def write_damage(self, who: ScoresCharacter, scene: Scene, field: Field, index: int) -> ScoresCharacter:
        added = attacks.damage_dice(who, scene, who.weapons[index].but(damage="0"))
        return self.change(who, scene, index, damage=own_damage(field, added))

    def write_range(self, who: ScoresCharacter, scene: Scene, field: Field, index: int) -> ScoresCharacter:
        return self.change(who, scene, index, range=one_of(field.now, tables.RANGES))

    def write_tags(self, who: ScoresCharacter, scene: Scene, field: Field, index: int) -> ScoresCharacter:
        """Whatever is no condition is the weapon's type."""
        tags = []
        kinds = []
        for piece in filter(None, map(str.strip, re.split("[,;\n]", field.now))):
            condition, x = _condition(scene, piece)
            if condition:
                tags.append({"condition": condition.name, "x": x})
            elif held := [each for each in who.weapons[index].tags if plain(piece).startswith(plain(each.condition))]:
                tags.append({"condition": held[0].condition, "x": x})
            else:
                kinds.append(piece)
        return self.change(who, scene, index, tags=tags, type=", ".join(kinds))


class _Powers(Listing[ScoresCharacter]):
    key = "powers"
    model = Power
    adding = staticmethod(building.add_power)

    def write_type(self, who: ScoresCharacter, scene: Scene, field: Field, index: int) -> ScoresCharacter:
        """Such as "standard, 2 GRT"."""
        kind, *cost = re.split(r"\s*[,·]\s*", field.now, maxsplit=1)
        changes = {"cost": cost[0]} if cost else {}
        return self.change(who, scene, index, type=one_of(kind, _POWER_TYPES), **changes)

    def write_description(self, who: ScoresCharacter, scene: Scene, field: Field, index: int) -> ScoresCharacter:
        return self.describe(who, scene, field, index)


class _Afflictions(Listing[ScoresCharacter]):
    """A correction, so nothing is rolled or resisted."""

    key = "afflictions"
    model = Affliction
    title = "condition"

    def names(self, document: ScoresCharacter) -> list[str]:
        return list(map(conditions.label, document.afflictions))

    def add(self, document: ScoresCharacter, scene: Scene, name: str, cells: dict[str, Field]) -> ScoresCharacter:
        return document.but(afflictions=(*document.afflictions, self._affliction(scene, name)))

    def rename(self, document: ScoresCharacter, scene: Scene, name: str, index: int) -> ScoresCharacter:
        return self.put(document, scene, self._affliction(scene, name, document.afflictions[index]), index)

    def remove(self, document: ScoresCharacter, scene: Scene, index: int) -> ScoresCharacter:
        return conditions.remove(document, scene, index)

    def _affliction(self, scene: Scene, text: str, old: Affliction | None = None) -> Affliction:
        condition, x = _condition(scene, text)
        if old and plain(text).startswith(plain(old.condition.shown_name)):
            return old.but(x=x) if old.condition.lasts == "until treated" else old.but(left=x)
        if not condition:
            raise Refusal(tr("no pack has that condition"))
        left = 0 if condition.lasts == "until treated" else x
        return parse(Affliction, {"condition": condition, "x": x, "left": left})
