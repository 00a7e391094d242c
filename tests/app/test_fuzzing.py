"""Whatever is thrown at a reader, it gives a refusal or something that the rest of the program can use."""

import json
import tomllib
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
import tomli_w

from gritdesk.files.grit import read_grit, write_grit
from gritdesk.files.opening import open_file
from gritdesk.files.pack_file import read_pack, write_pack
from gritdesk.render.facts import facts_of
from gritdesk.render.job import print_job
from gritdesk.render.markdown import sheet_markdown
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.expression import read_expression, total_chances

FIXTURES = Path(__file__).parents[1] / "fixtures" / "v1"
ODD = [
    0,
    -1,
    1,
    7,
    21,
    10**30,
    1.5,
    True,
    "",
    " ",
    "x",
    "d7",
    "d8",
    "A + B",
    "Strength",
    "\x00",
    "9" * 5000,
    [],
    [[]],
    [1],
    ["x"],
    [{}],
    {},
    {"x": 1},
]


def mutated_bytes(random, data):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) or 1)
        data[at : at + random.choice((0, 1, 1, 8, 200))] = random.choice(
            (b"", random.randbytes(1), b'"', b"[", b"}", b"9", b"-")
        )
    return bytes(data)


def places(value):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(child, dict | list):
            yield from places(child)


def mutated_data(random, data, odd):
    data = deepcopy(data)
    parent, key = random.choice(list(places(data)))
    if random.random() < 0.2:
        del parent[key]
    else:
        parent[key] = deepcopy(random.choice(odd))
    return data


def outcomes(attempts):
    """Both must occur, or the fuzzing has not reached the reader."""
    seen = set()
    for attempt in attempts:
        try:
            attempt()
            seen.add("read")
        except Refusal as refusal:
            assert 5 < len(str(refusal)) < 1000
            seen.add("refused")
    return seen


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.grit")), ids=lambda path: path.stem)
def test_grit(path):
    random, clean = Random(path.stem), path.read_bytes()

    def use(content):
        bundle = read_grit(content)
        sheets = print_job([(bundle, bundle.scene())]).sheets
        assert all(map(sheet_markdown, sheets)) and facts_of(bundle.main, bundle.scene()) and write_grit(bundle)

    files = [mutated_bytes(random, clean) for _ in range(100)]
    files += [json.dumps(mutated_data(random, json.loads(clean), [None, *ODD])).encode() for _ in range(400)]
    assert outcomes(lambda each=each: use(each) for each in files) == {"read", "refused"}


def test_packs():
    random, clean = Random(1), (FIXTURES / "pack.toml").read_bytes()
    files = [mutated_bytes(random, clean) for _ in range(300)]
    files += [tomli_w.dumps(mutated_data(random, tomllib.loads(clean.decode()), ODD)).encode() for _ in range(700)]
    assert outcomes(lambda each=each: write_pack(read_pack(each, "x")) for each in files) == {"read", "refused"}


def test_pdfs(tmp_path):
    random, clean, path = Random(2), (FIXTURES / "sheet.pdf").read_bytes(), tmp_path / "fuzzed.pdf"

    def attempt():
        cut = random.choice((0, len(clean) - 3000))
        path.write_bytes(clean[:cut] + mutated_bytes(random, clean[cut:]))
        open_file(path)

    assert outcomes([attempt] * 200) == {"read", "refused"}


def test_dice_expressions():
    random, pieces = Random(3), ["d", "D", "6", "20", "0", "999", "1000", "+", "-", "−", " ", "%", "x", "²", "٣", "."]

    def attempt():
        expression = read_expression("".join(random.choices(pieces, k=random.randint(0, 7))))
        assert read_expression(str(expression)) == expression
        assert sum((total_chances(expression) or {0: 1}).values()) == pytest.approx(1)

    assert outcomes([attempt] * 5000) == {"read", "refused"}
