import json

import pytest

from gritdesk.files.bundle import Bundle
from gritdesk_rules.build.archetypes import Archetype
from gritdesk_rules.games.registry import games


@pytest.fixture
def new(cli, tmp_path):
    def make(*words):
        assert cli("new", *words, "-o", tmp_path / "new.grit") == (0, "", "")
        return json.loads(cli("show", tmp_path / "new.grit", "--json")[1])

    return make


@pytest.mark.parametrize("game", games())
def test_the_same_seed_gives_the_same_legal_character(new, game):
    first = new(game, "--seed", 7, "--level", 5)
    assert (first["game"], first["level"], first["legal"]) == (game, 5, True)
    assert first == new(game.upper(), "--seed", 7, "--level", 5) != new(game, "--seed", 8, "--level", 5)
    assert new(game)["id"] != new(game)["id"]


@pytest.mark.parametrize("game", games().values(), ids=list(games()))
def test_a_name_and_an_archetype_are_taken(new, game):
    archetype = game.offered(Archetype, Bundle(()).scene())[-1]
    made = new(game.id, "--name", "Żaneta", "--archetype", archetype.name.upper())
    assert (made["name"], made["level"]) == ("Żaneta", game.levels[0])
    assert made["background"] in archetype.backgrounds
    assert made["inventory"] and made["currency"] == game.currency


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chess"], "no game 'chess'"),
        (["dicepool", "--level", 11], "from 0 to 10"),
        (["scores", "--archetype", "Nobody"], "no archetype 'Nobody'"),
        (["horror", "--name", "x" * 201], "200"),
        (["horror", "-o", "sheet.pdf"], "must end in .grit"),
    ],
)
def test_a_mistake_is_one_line_and_no_file(cli, tmp_path, words, cause):
    status, output, errors = cli("new", "-o", tmp_path / "new.grit", *words)
    assert (status, output, errors.count("\n"), (tmp_path / "new.grit").exists()) == (2, "", 1, False)
    assert cause in errors
