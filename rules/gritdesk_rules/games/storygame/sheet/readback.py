"""Reading a filled sheet back."""

from gritdesk_rules.actions.abilities import set_uses_left
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.build import building
from gritdesk_rules.games.storygame.character import NUMBERS, StorygameCharacter, Wound
from gritdesk_rules.games.storygame.combat import upkeep
from gritdesk_rules.games.storygame.content import Armor, Calling
from gritdesk_rules.games.storygame.sheet.row_tables import TALENTS, WEAPONS
from gritdesk_rules.model.rows import AbilityRow, entries_in
from gritdesk_rules.sheet.readback.fields import Field, amount, die, one_of, plain
from gritdesk_rules.sheet.readback.form import Form, stored
from gritdesk_rules.sheet.readback.row_listing import RowListing
from gritdesk_rules.sheet.readback.rows import Listing

_MOST = 999
_MOST_ABILITY = 30
_LONGEST_WOUND = 9999


def read(form: Form[StorygameCharacter]) -> None:
    form.read_entry("calling", Calling, _calling)
    RowListing[StorygameCharacter](TALENTS).read(form)
    form.read("armor", _armor)
    form.read("shield", _shield)
    form.read("fades", _count, "fades")
    form.read("grit", _count, "grit")
    form.read_boxes("grit", stored, "grit")
    form.read("plot_die", _plot_die)
    RowListing[StorygameCharacter](WEAPONS).read(form)
    for name in tables.ABILITIES:
        if field := form.take(f"abilities.{name}"):  # even a 10, which is what a missing one counts as
            with form.placing(field):
                form.do(_ability, field.now, name)
    for name in NUMBERS:
        who = form.document
        if form.is_new or name in who.typed or not stats.base_number(who, name).value:
            form.read("max_plot_armor" if name == tables.PLOT_ARMOR else f"saves.{name}", _typed, name)
    form.read("plot_armor", _plot_armor)
    _Wounds().read(form)
    for index, row in enumerate(form.document.abilities):
        form.read_boxes(f"talents.{index}.used", _spend, row)
    form.derived("defense", "saves.*", "max_plot_armor", "attacks.*")


def _calling(who: StorygameCharacter, scene: Scene, calling: Calling | None) -> StorygameCharacter:
    return who.but(calling=calling)


def _armor(who: StorygameCharacter, scene: Scene, text: str) -> StorygameCharacter:
    """ "chain" will do for chain mail. What was worn before is stowed."""
    entries = (*scene.catalog(Armor), *entries_in(who.inventory, Armor))
    known = list(dict.fromkeys((tables.UNARMORED, *(each.name for each in entries if not each.is_shield))))
    begun = [name for name in known if plain(name).startswith(plain(text or tables.UNARMORED))]
    return building.wear(who, scene, begun[0] if len(begun) == 1 else one_of(text, known))


def _shield(who: StorygameCharacter, scene: Scene, ticked: str) -> StorygameCharacter:
    return building.set_shield(who, scene, bool(ticked))


def _count(who: StorygameCharacter, scene: Scene, text: str, name: str) -> StorygameCharacter:
    return stored(who, scene, amount(text or "0", 0, _MOST), name)


def _plot_die(who: StorygameCharacter, scene: Scene, text: str) -> StorygameCharacter:
    size = die(text, tables.PLOT_DICE) if text else None
    return who.but(plot_die=None if who.calling and who.calling.plot_die == size else size)


def _ability(who: StorygameCharacter, scene: Scene, text: str, name: str) -> StorygameCharacter:
    added = stats.ability(who, name) - stats.rolled(who, name)
    return building.set_ability(who, scene, amount(text, 1, _MOST_ABILITY + added) - added, name)


def _typed(who: StorygameCharacter, scene: Scene, text: str, name: str) -> StorygameCharacter:
    """A save or the maximum Plot Armor, less what effects and fades do to it."""
    wanted = amount(text, 1, _MOST)
    trial = building.type_number(who, scene, wanted, name)
    is_save = name in tables.SAVES
    gives = stats.save(trial, scene.rules(who), name).value if is_save else stats.max_plot_armor(trial)
    return building.type_number(who, scene, wanted - (gives - wanted), name)


def _plot_armor(who: StorygameCharacter, scene: Scene, text: str) -> StorygameCharacter:
    return upkeep.set_plot_armor(who, scene, amount(text, 0, stats.max_plot_armor(who)))


def _spend(who: StorygameCharacter, scene: Scene, used: int, row: AbilityRow) -> StorygameCharacter:
    return set_uses_left(who, scene, row.id, row.uses - used)


class _Wounds(Listing[StorygameCharacter]):
    key = "wounds"
    model = Wound

    def __init__(self) -> None:
        self._healed: set[int] = set()

    def read(self, form: Form[StorygameCharacter]) -> None:
        """Those counted down to 0 heal last, so that the rows keep their places meanwhile."""
        super().read(form)
        for index in sorted(self._healed, reverse=True):
            form.do(upkeep.count_wound, 0, index)

    def title_of(self, cells: dict[str, Field]) -> Field | None:
        name = cells["name"]
        if not name.now and not name.was and cells["duration"].now:
            return Field(name.label, "", Wound().name, is_marked=True)
        return name

    def remove(self, document: StorygameCharacter, scene: Scene, index: int) -> StorygameCharacter:
        self._healed.add(index)
        return document

    def write_duration(self, who: StorygameCharacter, scene: Scene, field: Field, index: int) -> StorygameCharacter:
        duration = amount(field.now or "0", 0, _LONGEST_WOUND)
        return upkeep.count_wound(who, scene, duration, index) if duration else self.remove(who, scene, index)
