"""Writes the preset dictionary for a new version of share codes: `python -m scripts.share_dictionary VERSION`.

Codes cannot be read without the dictionary that they were made with, so that of a released version is never rewritten.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

from gritdesk.files.bundle import Bundle
from gritdesk.files.grit import grit_data
from gritdesk.files.share_code import compact_json
from gritdesk_resources import FOLDER
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games

_SIZE = 28_000  # deflate looks back 32 kB, and the character itself needs some of that
_CHARACTERS = 60  # of each game


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, list):
        yield from (text for each in data for text in _texts(each))
    elif isinstance(data, str) and len(data) > 8 and data.isascii():
        yield data


def dictionary() -> bytes:
    """The texts that generated characters have most often, and then one whole character of each game for the keys."""
    scene = Bundle(()).scene()
    counts = Counter[str]()
    whole = []
    for game in games().values():
        for seed in range(_CHARACTERS):
            character = generate(game.create(sample_id("nobody"), "", 5), scene.fork(), Random(seed))
            data = grit_data(Bundle((character,)), lambda origin, written: "")
            counts.update(dict.fromkeys(_texts(data), 1))
        whole.append(compact_json(data))
    ending = b"".join(whole)
    texts = (json.dumps(text).encode() for text, _ in reversed(counts.most_common()))
    return (b"".join(each for each in texts if each not in ending) + ending)[-_SIZE:]


if __name__ == "__main__":
    with (FOLDER / f"share_code_{int(sys.argv[1])}.txt").open("xb") as file:
        file.write(dictionary())
