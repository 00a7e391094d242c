"""Choosing packs from the command line."""

import json

import pytest

CRITTERS = """
name = "Critters"
rules.scores.name_com = "Scrap"
[[scores.classes]]
name = "Gnawer"
[[scores.archetypes]]
name = "Rat"
classes = ["Gnawer"]
"""


@pytest.fixture
def pack(tmp_path):
    (path := tmp_path / "critters.toml").write_text(CRITTERS)
    return path


def test_a_pack_is_chosen_for_one_character_and_then_for_everyone(cli, pack, tmp_path):
    def renamed():
        return [name for name in ("Ann", "Ben") if "SCRAP" in cli("library", "show", name)[1].upper()]

    for name in ("Ann", "Ben"):
        cli("new", "scores", "--name", name, "--seed", 1, "-o", tmp_path / f"{name}.grit")
    assert "library use" in cli("library", "import", tmp_path / "Ann.grit", tmp_path / "Ben.grit", pack)[1]
    assert renamed() == [] and "Critters: for nobody" in cli("library", "packs")[1]
    assert (cli("library", "use", "critters", "Ann"), renamed()) == ((0, "Critters: for Ann\n", ""), ["Ann"])
    ann = json.loads((tmp_path / "Ann.grit").read_bytes())["id"]
    listed = json.loads(cli("library", "packs", "--json")[1])[-1]
    assert listed == {"name": "Critters", "everyone": False, "chosen_for": [ann], "entries": 2, "rules": 1}
    assert (cli("library", "use", "Critters")[1], renamed()) == ("Critters: for everyone\n", ["Ann", "Ben"])
    cli("library", "use", "Critters", "--stop")
    cli("library", "use", "Critters", "Ann", "--stop")
    assert renamed() == []
    assert cli("library", "use", "Criters") == (2, "", "gritdesk: no pack 'Criters'; did you mean Critters?\n")


def test_a_new_character_is_built_with_a_pack(cli, pack, tmp_path):
    path = tmp_path / "rat.grit"
    assert cli("new", "scores", "--pack", pack, "--archetype", "Rat", "-o", path)[0] == 0
    sheet = cli("show", path)[1].upper()
    assert all(each in sheet for each in ("CRITTERS", "GNAWER", "SCRAP")) and cli("check", path)[0] == 0
