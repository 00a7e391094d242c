"""Three libraries change one character and exchange files in any order.

The oracle knows nothing of stamps. It numbers every edit, and keeps for each copy of each field the set of edits that
it has seen. Whoever has seen all of the other's edits is right, and otherwise it is a clash, which must be named.
"""

import json
from dataclasses import dataclass
from random import Random

import pytest

from gritdesk.library import history, managing
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.rows import Item, row_named, row_type
from tests.support.libraries import Library

THINGS = ("Rope", "Lamp")
FIELDS = ("money", "notes", "goals", *THINGS)
PARTS = {"notes": "notes", "goals": "story", "Rope": "inventory", "Lamp": "inventory"}
LABELS = {"money": "Money", "notes": "Notes", "goals": "Goals", "Rope": "Inventory: Rope", "Lamp": "Inventory: Lamp"}


@dataclass(frozen=True)
class Known:
    value: object
    edits: frozenset = frozenset()


def value_of(who, field):
    return bool(row_named(who.inventory, field)) if field in THINGS else getattr(who, field)


def edited(who, field, number):
    """A thing comes and goes, so its values repeat."""
    if field not in THINGS:
        return who.but(**{field: number if field == "money" else f"text {number}"})
    others = tuple(each for each in who.inventory if each.name != field)
    row: type[Item] = row_type(type(who), "inventory")
    return who.but(inventory=others if value_of(who, field) else (*others, row(name=field)))


@pytest.mark.parametrize("seed", range(16))
def test_no_change_that_did_not_clash_is_ever_lost(tmp_path, seed):
    random = Random(seed)
    start = list(games().values())[seed % 4].samples()[1].but(notes="start", goals="")
    identity = start.id
    libraries = [Library(tmp_path / name) for name in "abc"]
    libraries[0].add(start)
    known = {libraries[0]: {field: Known(value_of(start, field)) for field in FIELDS}}
    files = []
    numbers = iter(range(1000, 9999))

    def send(library, trimming):
        without = random.sample(sorted(set(PARTS.values())), random.randrange(3)) if trimming else []
        path = (
            library.archive() if trimming and not without and random.random() < 0.5 else library.send(identity, without)
        )
        held = {field: each for field, each in known[library].items() if PARTS.get(field) not in without}
        # Of a thing that is gone, the file still has the history.
        gone = {field: each for field, each in known[library].items() if field not in held and each.value is False}
        if trimming and path.suffix == ".grit" and random.random() < 0.2:
            number = next(numbers)
            path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"money": number}))
            held["money"] = Known(number, held["money"].edits | {number})
        files.append((path, held, gone))

    def take(library, path, held, gone):
        named = {each.label for each in library.take(path).differences if not each.is_safe}
        ours = known.setdefault(library, {field: Known(value_of(library[identity], field)) for field in FIELDS})
        for field, theirs in (held | {field: each for field, each in gone.items() if not ours[field].value}).items():
            if ours[field].edits <= theirs.edits:
                ours[field] = theirs
            elif ours[field].value == theirs.value:
                ours[field] = Known(theirs.value, ours[field].edits | theirs.edits)
            elif not theirs.edits <= ours[field].edits:
                if LABELS[field] in named:
                    steps = history.changing_steps(library.session.database, identity)
                    versions = (managing.version_before(library.session, identity, each.id) for each in steps)
                    assert theirs.value in (value_of(each, field) for each in versions)
                    decision = (ours[field].edits, theirs.edits)
                    ours[field] = Known(ours[field].value, ours[field].edits | theirs.edits | {decision})
                else:
                    assert field in THINGS, "a clash went unnamed"
                    # Both added it, and one then dropped it. Either has seen the value that the other gave it.
                    ours[field] = Known(value_of(library[identity], field), ours[field].edits | theirs.edits)
            assert value_of(library[identity], field) == ours[field].value, field
        assert {field: value_of(library[identity], field) for field in FIELDS} == {k: v.value for k, v in ours.items()}

    send(libraries[0], trimming=False)
    take(libraries[1], *files[0])
    for _ in range(45):
        library = random.choice(libraries)
        move = random.choice(("edit", "edit", "send", "take", "take")) if library in known else "take"
        if move == "edit":
            field = random.choice(FIELDS)
            number = next(numbers)
            library.act(identity, lambda who, _, field, number: edited(who, field, number), field, number)
            known[library][field] = Known(value_of(library[identity], field), known[library][field].edits | {number})
        elif move == "send":
            send(library, trimming=True)
        elif library in known or len((file := files[-1])[1]) == len(FIELDS):
            take(library, *(random.choice(files[-4:]) if library in known else file))

    # Twice round the table, and all three agree.
    for sender in (*libraries, *libraries):
        if sender in known:
            send(sender, trimming=False)
            take(libraries[(libraries.index(sender) + 1) % 3], *files[-1])
    assert len({tuple(value_of(each[identity], field) for field in FIELDS) for each in libraries}) == 1
    for each in libraries:
        each.close()
