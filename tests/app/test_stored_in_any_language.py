"""What GritDesk makes by itself is stored alike in every language, and translated only for display."""

import json
import subprocess
import sys
from random import Random

import pytest

from gritdesk.language import ENGLISH, languages, use_language
from tests.support.paths import ROOT


def made_in(language):
    """In a process of its own, since text is translated as its module loads."""
    command = [sys.executable, "-m", "tests.app.test_stored_in_any_language", language]
    return json.loads(subprocess.run(command, capture_output=True, check=True, cwd=ROOT).stdout)


@pytest.mark.parametrize("language", [each for each in languages() if each != ENGLISH])
def test_samples_and_archetypes_are_stored_as_in_english(language):
    english = made_in(ENGLISH)
    assert len(english) > 50
    for theirs, ours in zip(made_in(language), english, strict=True):
        assert theirs == ours


def documents():
    from gritdesk.files.bundle import Bundle
    from gritdesk_rules.build.archetypes import Archetype, generate
    from gritdesk_rules.games.interface import sample_id

    scene = Bundle(()).scene()
    for game in scene.games.values():
        yield from game.samples()
        for level in (game.levels[0], game.levels[-1]):
            blank = game.create(sample_id("Anyone"), "", level)
            yield game.randomize(blank, scene, Random(level))
            yield from (generate(blank, scene, Random(level), each) for each in game.offered(Archetype, scene))


if __name__ == "__main__":
    use_language(sys.argv[1])
    # A sample's notes are free text, which the player goes on writing.
    print(json.dumps([each.model_dump(mode="json", exclude={"notes"}) for each in documents()]))
