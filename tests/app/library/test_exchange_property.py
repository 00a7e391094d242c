"""Three libraries change a campaign and exchange files in any order.

The oracle knows nothing of stamps. It numbers every edit, and keeps for each copy of each field the set of edits that
it has seen. Whoever has seen all of the other's edits is right, and otherwise it is a clash, which must be named.
"""

import json
from dataclasses import dataclass
from itertools import count
from random import Random

import pytest

from gritdesk.library import history, managing
from gritdesk_rules.games.registry import games
from tests.support.edits import HERO, PACK, PARTY, campaign_fields, character_fields, start_campaign
from tests.support.libraries import Library


@dataclass(frozen=True)
class Known:
    value: object
    edits: frozenset = frozenset()


class Exchange:
    def __init__(self, folder, random, game, fields, subject):
        """`subject` is whose .grit files are sent."""
        self.random = random
        self.fields = fields
        self.subject = subject
        self.libraries = [Library(folder / name) for name in "abc"]
        self.numbers = count(1000)
        self.files = []
        first = self.libraries[0]
        start_campaign(first, game)
        self.known = {first: self.unedited(first)}

    def values(self, library):
        return {field: field.read(library[field.owner]) for field in self.fields}

    def unedited(self, library):
        return {field: Known(value) for field, value in self.values(library).items()}

    def edit(self, library):
        field = self.random.choice(self.fields)
        number = next(self.numbers)
        library.act(field.owner, field.edit, number)
        edits = self.known[library][field].edits | {number}
        self.known[library][field] = Known(field.read(library[field.owner]), edits)

    def send_all(self, library):
        path = library.send(HERO) if self.subject == HERO else library.archive()
        self.files.append((path, dict(self.known[library]), {}))

    def send(self, library):
        parts = sorted({field.part for field in self.fields if field.part})
        without = self.random.sample(parts, self.random.randrange(min(3, len(parts) + 1)))
        known = self.known[library]
        if not without and self.random.random() < 0.5:
            self.files.append((library.archive(), dict(known), {}))
            return
        path = library.send(self.subject, without)
        held = {field: each for field, each in known.items() if field.part not in without and field.is_shared}
        # Of a thing that is gone, the file still has the history.
        gone = {field: each for field, each in known.items() if field.part in without and each.value is False}
        if self.subject == HERO and self.random.random() < 0.2:
            number = next(self.numbers)
            money = next(field for field in self.fields if field.label == "Money")
            path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"money": number}))
            held[money] = Known(number, held[money].edits | {number})
        self.files.append((path, held, gone))

    def take(self, library, path, held, gone):
        named = [each for each in library.take(path).differences if not each.is_safe]
        ours = self.known.setdefault(library, self.unedited(library))
        values = self.values(library)
        for field, theirs in (held | {field: each for field, each in gone.items() if not ours[field].value}).items():
            mine = ours[field]
            if mine.edits <= theirs.edits:
                ours[field] = theirs
            elif mine.value == theirs.value:
                ours[field] = Known(theirs.value, mine.edits | theirs.edits)
            elif not theirs.edits <= mine.edits:
                if any(map(field.is_named_by, named)):
                    assert theirs.value in earlier_values(library, field)
                    decision = (mine.edits, theirs.edits)
                    ours[field] = Known(mine.value, mine.edits | theirs.edits | {decision})
                else:
                    assert field.repeats, f"a clash over {field.label} went unnamed"
                    # Both added it, and one then dropped it. Either has seen the value that the other gave it.
                    ours[field] = Known(values[field], mine.edits | theirs.edits)
        assert values == {field: each.value for field, each in ours.items()}

    def play(self, moves):
        self.send_all(self.libraries[0])
        self.take(self.libraries[1], *self.files[0])
        for _ in range(moves):
            library = self.random.choice(self.libraries)
            move = self.random.choice(("edit", "edit", "send", "take", "take"))
            if library not in self.known:
                if len(self.files[-1][1]) == len(self.fields):
                    self.take(library, *self.files[-1])
            elif move == "edit":
                self.edit(library)
            elif move == "send":
                self.send(library)
            else:
                self.take(library, *self.random.choice(self.files[-4:]))

    def settle(self):
        """Twice round the table, and all three agree."""
        for place, sender in enumerate(self.libraries * 2):
            if sender in self.known:
                self.send_all(sender)
                self.take(self.libraries[(place + 1) % 3], *self.files[-1])
        first, *others = map(self.values, self.libraries)
        assert others == [first, first]
        for each in self.libraries:
            each.close()


def earlier_values(library, field):
    steps = history.changing_steps(library.session.database, field.owner)
    return (field.read(managing.version_before(library.session, field.owner, each.id)) for each in steps)


def game_of(seed):
    return list(games().values())[seed % 4]


@pytest.mark.parametrize("seed", range(16))
def test_no_change_to_a_character_that_did_not_clash_is_ever_lost(tmp_path, seed):
    """Each seed edits a few of the fields, so that they often clash."""
    random = Random(seed)
    money, *others = character_fields(game_of(seed))
    exchange = Exchange(tmp_path, random, game_of(seed), [money, *random.sample(others, 5)], HERO)
    exchange.play(45)
    exchange.settle()


@pytest.mark.parametrize("seed", range(8))
def test_no_change_to_a_campaign_that_did_not_clash_is_ever_lost(tmp_path, seed):
    random = Random(seed)
    fields = [*campaign_fields(), *random.sample(character_fields(game_of(seed)), 2)]
    assert {field.owner for field in fields} == {HERO, PARTY, PACK}
    exchange = Exchange(tmp_path, random, game_of(seed), fields, PARTY)
    exchange.play(45)
    exchange.settle()
