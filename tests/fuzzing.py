"""Whatever is thrown at a reader, it gives a refusal or something that the rest of the program can use.

    python -m tests.fuzzing INPUTS [SEED]

The tests run a few thousand inputs. This program runs any number, and prints each kind of fault once.
"""

import json
import sys
import tempfile
import tomllib
import traceback
import zipfile
from collections import Counter
from functools import cache, partial
from pathlib import Path
from random import Random

import tomli_w

from gritdesk.files.archive import read_archive
from gritdesk.files.grit import read_grit, write_grit
from gritdesk.files.opening import open_file
from gritdesk.files.pack_file import read_pack, write_pack
from gritdesk.render.facts import facts_of
from gritdesk.render.job import print_job
from gritdesk.render.markdown import sheet_markdown
from gritdesk_rules.actions.party import end_round
from gritdesk_rules.actions.perform import on, why_not
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.model.errors import Refusal

FIXTURES = Path(__file__).parent / "fixtures"
ODD = [0, -1, 1, 7, 21, 10**30, 1.5, True, "", " ", "x", "d7", "d8", "A + B", "Strength", "#9", "\x00", "9" * 5000]
ODD += [[], [[]], [1], ["x"], [{}], {}, {"x": 1}]
NOT_OUR_WORDS = ("Input should", "Tuple should", "String should", "validation error", "while decompressing")
DICE_PIECES = ["d", "D", "W", "kh", "kl", "6", "20", "0", "999", "1000", "+", "-", "−", " ", "%", "x", "²", "٣", "."]


@cache
def fixtures(pattern):
    return [path.read_bytes() for path in sorted(FIXTURES.glob(f"v*/{pattern}"))]


def mutated_bytes(random, data):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) or 1)
        new = random.choice((b"", random.randbytes(1), b'"', b"[", b"}", b"9", b"-"))
        data[at : at + random.choice((0, 1, 1, 8, 200))] = new
    return bytes(data)


def _places(value):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(child, dict | list):
            yield from _places(child)


@cache
def _parsed(clean, load):
    data = load(clean.decode())
    return data, list(_places(data))


def mutated_data(random, clean, load, dump, odd):
    """One value is dropped, or becomes an odd one, or one from elsewhere in the file."""
    data, places = _parsed(clean, load)
    (parent, key), (other, other_key) = random.choices(places, k=2)
    before = parent.copy()
    chance = random.random()
    if chance < 0.15:
        del parent[key]
    else:
        parent[key] = json.loads(json.dumps(other[other_key] if chance < 0.3 else random.choice(odd)))
    written = dump(data).encode()
    parent.clear()
    (parent.update if isinstance(parent, dict) else parent.extend)(before)
    return written


def fuzz_grit(random, scratch, pattern):
    clean = random.choice(fixtures(pattern))
    if random.random() < 0.5:
        bundle = read_grit(mutated_bytes(random, clean))
    else:
        bundle = read_grit(mutated_data(random, clean, json.loads, json.dumps, [None, *ODD]))
    try:
        assert all(map(sheet_markdown, print_job([(bundle, bundle.scene())]).sheets))
        assert facts_of(bundle.main, bundle.scene()) and write_grit(bundle)
    except Refusal as refusal:
        raise AssertionError(f"read, and then refused: {refusal}") from refusal
    why_not(on(bundle.main.id, end_round), bundle.scene())


def fuzz_pack(random, scratch):
    clean = random.choice(fixtures("pack.toml"))
    if random.random() < 0.6:
        write_pack(read_pack(mutated_bytes(random, clean), "x"))
    else:
        write_pack(read_pack(mutated_data(random, clean, tomllib.loads, tomli_w.dumps, ODD), "x"))


def fuzz_pdf(random, scratch):
    clean = random.choice(fixtures("sheet.pdf"))
    cut = random.choice((0, len(clean) - 3000))
    (scratch / "fuzzed.pdf").write_bytes(clean[:cut] + mutated_bytes(random, clean[cut:]))
    open_file(scratch / "fuzzed.pdf")


def fuzz_archive(random, scratch):
    """The zip file itself, or one entry inside a sound one."""
    clean = random.choice(fixtures("library.zip"))
    path = scratch / "fuzzed.zip"
    path.write_bytes(clean)
    if random.random() < 0.5:
        path.write_bytes(mutated_bytes(random, clean))
    else:
        with zipfile.ZipFile(path) as file:
            entries = {name: file.read(name) for name in file.namelist()}
        name = random.choice(list(entries))
        with zipfile.ZipFile(path, "w") as file:
            for each, data in {**entries, name: mutated_bytes(random, entries[name])}.items():
                file.writestr(each, data)
    read_archive(path)


def fuzz_dice(random, scratch):
    expression = read_expression("".join(random.choices(DICE_PIECES, k=random.randint(0, 7))))
    assert read_expression(str(expression)) == expression


# Each reader, and its share of a hundred inputs.
READERS = {
    "character": (partial(fuzz_grit, pattern="character.grit"), 30),
    "party": (partial(fuzz_grit, pattern="*-party.grit"), 20),
    "pack": (fuzz_pack, 15),
    "pdf": (fuzz_pdf, 0.5),
    "archive": (fuzz_archive, 0.5),
    "dice": (fuzz_dice, 34),
}


def outcome(reader, random, scratch):
    try:
        READERS[reader][0](random, scratch)
    except Refusal as refusal:
        assert 5 < len(str(refusal)) < 1000 and not any(each in str(refusal) for each in NOT_OUR_WORDS)
        return "refused"
    return "read"


def main(inputs, seed):
    random = Random(seed)
    outcomes = Counter()
    faults = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for reader in random.choices(list(READERS), [share for _, share in READERS.values()], k=inputs):
            try:
                outcomes[reader, outcome(reader, random, Path(scratch))] += 1
            except Exception as error:
                place = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
                faults[kind := (type(error).__name__, place.filename, place.lineno)] += 1
                if faults[kind] == 1:
                    print(f"{reader}: {traceback.format_exc()[-1500:]}", flush=True)
    for (reader, result), number in sorted(outcomes.items()):
        print(f"{reader}: {number} {result}")
    print(f"{inputs} inputs, {faults.total()} faults of {len(faults)} kinds")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0))
