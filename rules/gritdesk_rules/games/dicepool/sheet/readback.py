"""Reading a filled sheet back."""

from gritdesk_rules.actions.gear import add_gear, set_equipped
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import gear, ranks, stats, tables
from gritdesk_rules.games.dicepool.build import building
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import play
from gritdesk_rules.games.dicepool.content import GEAR_KINDS, Folk, Gear, Technique
from gritdesk_rules.games.dicepool.sheet.tables import GEAR, SPELLS
from gritdesk_rules.games.dicepool.wording import KIND_NAMES
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.readback.fields import Field, amount, die, plain
from gritdesk_rules.sheet.readback.form import Form, in_catalog
from gritdesk_rules.sheet.readback.row_listing import RowListing
from gritdesk_rules.sheet.readback.rows import Listing
from gritdesk_rules.text.language import tr


def read(form: Form[DicepoolCharacter]) -> None:
    form.read_entry("folk", Folk, building.set_folk)
    _Gear(GEAR).read(form)
    _read_attributes(form)
    _Techniques(form.is_new).read(form)
    form.read_boxes("exhaustion", play.set_exhaustion)
    RowListing[DicepoolCharacter](SPELLS).read(form)
    form.read("tokens", _token)
    form.read("insurance_used", _insurance)
    form.derived("pools.*", "techniques.*.gives")


def _token(hero: DicepoolCharacter, scene: Scene, ticked: str) -> DicepoolCharacter:
    return hero.but(tokens=(hero.stranger.key,) if ticked else ())


def _insurance(hero: DicepoolCharacter, scene: Scene, ticked: str) -> DicepoolCharacter:
    return hero.but(insurance_used=bool(ticked))


def _read_attributes(form: Form[DicepoolCharacter]) -> None:
    """Points are taken back before any is spent, and then go to the highest first, as techniques need them to."""
    rules = form.scene.rules(form.document)
    wanted = []
    for name, value in stats.values(form.document, rules).items():
        if field := form.news(f"attributes.{name.replace('.', '_')}"):
            with form.placing(field):
                wanted.append((amount(field.now, 1, max(value, rules[tables.CAP])) - value, name, field))
    for change, name, field in sorted(wanted, key=lambda each: (each[0] > 0, -each[0])):
        with form.placing(field):
            form.do(_move_points, name, change, form.is_new)


def _move_points(hero: DicepoolCharacter, scene: Scene, attribute: str, change: int, is_new: bool) -> DicepoolCharacter:
    """A new character comes in as written, and the builder flags the points that are too many."""
    for _ in range(-change):
        hero = building.remove_point(hero, scene, attribute)
    for _ in range(change):
        try:
            hero = building.add_point(hero, scene, attribute)
        except Refusal:
            if not is_new:
                raise
            hero = building.move_point(hero, scene, hero.level, len(hero.choices_at(hero.level).points), attribute)
    return hero


def _kind(text: str) -> str:
    for kind in GEAR_KINDS:
        if plain(text).startswith((kind, plain(KIND_NAMES[kind]))):
            return kind
    raise Refusal(tr("it is neither a weapon nor armor"))


class _Gear(RowListing[DicepoolCharacter]):
    def title_of(self, cells: dict[str, Field]) -> Field | None:
        """A die that is ringed on a chain with no name is still a weapon or armor."""
        name = cells.get("name")
        if name and not name.now and not name.was and cells["worn_to"].now:
            return Field(name.label, "", name.label, is_marked=True)
        return name

    def add(self, document: DicepoolCharacter, scene: Scene, name: str, cells: dict[str, Field]) -> DicepoolCharacter:
        ringed = die(cells["worn_to"].now or "0", tables.CHAIN)
        entry = in_catalog(scene, Gear, name)
        if not entry or entry.die < ringed:
            kind = _kind(cells["type"].now or cells["type"].was)
            entry = parse(Gear, {"name": name, "type": kind, **({"die": ringed} if ringed else {})})
        return add_gear(document, scene, entry)

    def write_worn_to(self, hero: DicepoolCharacter, scene: Scene, field: Field, index: int) -> DicepoolCharacter:
        return gear.set_die(hero, scene, hero.arms[index].id, die(field.now, tables.CHAIN))

    def write_type(self, hero: DicepoolCharacter, scene: Scene, field: Field, index: int) -> DicepoolCharacter:
        """Words after the kind, as in "Weapon, in use", put it to use. A spare chain is printed without them."""
        kind = _kind(field.now)
        if plain(field.now) == plain(field.was) == plain(KIND_NAMES[kind]):
            return hero
        if kind != hero.arms[index].slot:
            hero = self.change(hero, scene, index, type=kind)
        return set_equipped(hero, scene, hero.arms[index].id, plain(field.now) not in (kind, plain(KIND_NAMES[kind])))


class _Techniques(Listing[DicepoolCharacter]):
    key = "techniques"
    model = Technique

    def __init__(self, is_new: bool) -> None:
        self._is_new = is_new

    def entries(self, document: DicepoolCharacter) -> tuple[Technique, ...]:
        return tuple(each for each, _ in ranks.known_techniques(document))

    def add(self, document: DicepoolCharacter, scene: Scene, name: str, cells: dict[str, Field]) -> DicepoolCharacter:
        if not (technique := in_catalog(scene, Technique, name)):
            raise Refusal(tr("no pack has that technique"))
        return self._learn(document, scene, technique)

    def rename(self, document: DicepoolCharacter, scene: Scene, name: str, index: int) -> DicepoolCharacter:
        old = self.entries(document)[index]
        new = in_catalog(scene, Technique, name) or parse(Technique, old.model_dump() | {"name": name, "pack": ""})
        if any(each.name == new.name for each in self.entries(document)):
            raise Refusal(tr("it is on the sheet already"))
        return building.revise_technique(document, scene, new, old.name)

    def remove(self, document: DicepoolCharacter, scene: Scene, index: int) -> DicepoolCharacter:
        return self._at_rank(document, scene, self.entries(document)[index], 0)

    def write_rank(self, hero: DicepoolCharacter, scene: Scene, field: Field, index: int) -> DicepoolCharacter:
        return self._at_rank(hero, scene, self.entries(hero)[index], amount(field.now, 1, tables.MAX_RANK))

    def _at_rank(self, hero: DicepoolCharacter, scene: Scene, technique: Technique, rank: int) -> DicepoolCharacter:
        while ranks.rank_of(hero, technique.name) > rank:
            hero = building.unlearn(hero, scene, technique)
        while ranks.rank_of(hero, technique.name) < rank:
            hero = self._learn(hero, scene, technique)
        return hero

    def _learn(self, hero: DicepoolCharacter, scene: Scene, technique: Technique) -> DicepoolCharacter:
        """A new character takes it at any level that has a pick, and the builder flags what that breaks."""
        try:
            return building.learn(hero, scene, technique)
        except Refusal:
            if not (self._is_new and (free := ranks.open_picks(hero))):
                raise
            return building.set_pick(hero, scene, free[0], technique)
