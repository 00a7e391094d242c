"""A small campaign, and the things in it that two libraries can change apart from each other."""

from collections.abc import Callable
from dataclasses import dataclass

from gritdesk_rules.actions import abilities, gear
from gritdesk_rules.combat import plans
from gritdesk_rules.content.pack_entries import pack_entries, with_entries
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.data_changes import DataChange
from gritdesk_rules.model.documents import Pack, Party, PlannedLevel
from gritdesk_rules.model.rows import row_named, row_type, with_row, without_row
from gritdesk_rules.party import stash
from gritdesk_rules.party.stash import Stash

HERO = sample_id("Hero")
PARTY = sample_id("Us")
PACK = sample_id("Our pack")
TOOL = "Heirloom"
KNACK = "Knack"
ENTRY = games()["horror"].referee.opponent


@dataclass(frozen=True, eq=False)
class Field:
    label: str  # how its line in a review begins
    owner: str
    read: Callable  # of the document
    edit: Callable  # an action, which is given a number that was never used before
    part: str = ""  # that leaves it out of a file
    repeats: bool = False  # it can come back to a value that it had
    is_shared: bool = True
    of_row: str = ""  # which field of a row it is, where two of one row are edited

    def is_named_by(self, difference):
        return difference.label.startswith(self.label) and self.of_row in ("", difference.part)


def _ability_type(game):
    return next(
        (each for each in row_type(game.character, "abilities").entry_types if "uses" in each.model_fields), None
    )


def start_campaign(library, game):
    hero = game.samples()[1].but(id=HERO, notes="start", goals="")
    library.add(hero, Party(id=PARTY, name="Us", members=(HERO,)))
    library.add(with_entries(Pack(id=PACK, name="Our pack"), ENTRY, [ENTRY(name="Ghoul")]))
    tool = next(each for each in gear.gear_offered(hero, library.session.scene()) if not each.slot)
    library.act(HERO, gear.add_gear, tool.but(name=TOOL, pack=""))
    if model := _ability_type(game):
        library.act(HERO, abilities.grant, model(name=KNACK, uses=9))
    library.act(PARTY, stash.add_loot, "2 Arrows")
    library.act(PARTY, plans.add_plan, game.id)


def _stored(label, owner, name, value_of, **options):
    def edit(document, scene, number):
        return document.but(**{name: value_of(number)})

    return Field(label, owner, lambda document: getattr(document, name), edit, **options)


def _coming_and_going(label, rows, name, **options):
    def edit(who, scene, number):
        held = getattr(who, rows)
        if row := row_named(held, name):
            return who.but(**{rows: without_row(held, row.id)})
        return who.but(**{rows: with_row(held, row_type(type(who), rows)(name=name))})

    def read(who):
        return bool(row_named(getattr(who, rows), name))

    return Field(f"{label}: {name}", HERO, read, edit, repeats=True, **options)


def _of_a_row(label, rows, name, read, changed, **options):
    def edit(who, scene, number):
        held = getattr(who, rows)
        return who.but(**{rows: with_row(held, changed(row_named(held, name), number))})

    return Field(f"{label}: {name}", HERO, lambda who: read(row_named(getattr(who, rows), name)), edit, **options)


def _planned(level):
    def edit(who, scene, number):
        planned = PlannedLevel(level=level, changes=(DataChange(path=("bonds",), value=str(number)),))
        others = (each for each in who.level_plan if each.level != level)
        return who.but(level_plan=tuple(sorted((*others, planned), key=lambda each: each.level)))

    def read(who):
        return next((each.changes[0].value for each in who.level_plan if each.level == level), None)

    return Field(f"The plan for level {level}", HERO, read, edit)


def character_fields(game):
    fields = [
        _stored("Money", HERO, "money", int),
        _stored("Notes", HERO, "notes", str, part="notes"),
        _stored("Goals", HERO, "goals", str, part="story"),
        _stored("Level", HERO, "level", lambda number: 3 + number % 6, repeats=True),
        _coming_and_going("Inventory", "inventory", "Rope", part="inventory"),
        _coming_and_going("Inventory", "inventory", "Lamp", part="inventory"),
        _coming_and_going("Condition", "conditions", "Soaked"),
        _of_a_row(
            "Inventory",
            "inventory",
            TOOL,
            lambda row: row.equipped,
            lambda row, _: row.but(equipped=not row.equipped),
            of_row="equipped",
            repeats=True,
        ),
        _of_a_row(
            "Inventory",
            "inventory",
            TOOL,
            lambda row: row.entry.description,
            lambda row, number: row.with_entry(row.entry.but(description=str(number))),
            of_row="entry",
        ),
        _planned(9),
        _planned(10),
    ]
    if _ability_type(game):
        spending = _of_a_row(
            "Power or talent",
            "abilities",
            KNACK,
            lambda row: row.spent,
            lambda row, number: row.but(spent=number % 10),
            repeats=True,
        )
        fields.append(spending)
    return fields


def _stashed(party, name):
    return row_named(party.addon(Stash).items, name)


def _stash_or_discard_map(party, scene, number):
    row = _stashed(party, "Old chart")
    return stash.discard_item(party, scene, row.id) if row else stash.add_loot(party, scene, "Old chart")


def _count_arrows(party, scene, number):
    held = party.addon(Stash)
    return party.with_addon(held.but(items=with_row(held.items, _stashed(party, "Arrows").but(quantity=number))))


def _count_coins(party, scene, number):
    return party.with_addon(party.addon(Stash).but(money={"coins": number}))


def _note_on_the_plan(party, scene, number):
    prepared = party.addon(plans.Plans)
    return party.with_addon(prepared.but(plans=(prepared.plans[0].but(gm_notes=str(number)),)))


def _pack_entry(name):
    def edit(pack, scene, number):
        others = (each for each in pack_entries(pack, ENTRY) if each.name != name)
        return with_entries(pack, ENTRY, [*others, ENTRY(name=name, description=str(number))])

    def read(pack):
        return next((each.description for each in pack_entries(pack, ENTRY) if each.name == name), None)

    return Field(f"{ENTRY.noun}: {name}", PACK, read, edit, is_shared=False)


def campaign_fields():
    return [
        _stored("Shared notes", PARTY, "shared_notes", str, part="notes"),
        Field(
            "In the stash: Old chart",
            PARTY,
            lambda party: bool(_stashed(party, "Old chart")),
            _stash_or_discard_map,
            repeats=True,
        ),
        Field("In the stash: Arrows", PARTY, lambda party: _stashed(party, "Arrows").quantity, _count_arrows),
        Field("Money in the stash", PARTY, lambda party: party.addon(Stash).money.get("coins"), _count_coins),
        Field(
            "Prepared encounter",
            PARTY,
            lambda party: plans.plans_of(party)[0].gm_notes,
            _note_on_the_plan,
            is_shared=False,
        ),
        _pack_entry("Ghoul"),
        _pack_entry("Wight"),
    ]
