"""Fillable PDFs that GritDesk 0.2.0 wrote and a player marked. The expected values are those that 0.2.0 read from them.

The files in `released/` are never rewritten. Only the embedded font was taken out, to keep them small.
"""

import json
from pathlib import Path

import pytest

from gritdesk.files.returned import open_returned
from gritdesk_rules.games.horror import pool

RELEASED = Path(__file__).parent / "released"
EXPECTED = {
    "dicepool": {"exhaustion": 2, "weapons": ["Rapier"], "techniques": {"Dueling": 3, "Dueling Poise": 2}},
    "horror": {"state": "orange", "checks": 1, "gear": ["Truncheon", "Whistle"]},
    "scores": {"hea": 9, "dr": 3, "weapons": ["Slug carbine", "Shock baton", "Zapper"], "powers": ["Steady hand"]},
    "storygame": {"plot_armor": 5, "defense": 4, "weapons": ["Longsword"], "talents": ["Challenge", "Mighty blow"]},
}
PRINTED = {
    "dicepool": ("Old coat: (d10)", "d8 → (d6)"),
    "horror": ("Truncheon | 1d8", "Strength | 15"),
    "scores": ("Slug carbine | 1d12", "Zapper | 1d8", "Bleed 2"),
    "storygame": ("Challenge | 1 of 2", "Gash | 4", "Strength | 16"),
}


@pytest.mark.parametrize("game", EXPECTED)
def test_a_marked_sheet_comes_back_whole(cli, tmp_path, game):
    status, out, err = cli("show", RELEASED / f"{game}.pdf", "--json", "--with-marks")
    facts = json.loads(out)
    assert (status, err, facts["money"]) == (0, "", 77)
    assert {key: facts[key] for key in EXPECTED[game]} == EXPECTED[game]
    items = [(each["name"], each["quantity"], each["note"]) for each in facts["inventory"]]
    assert items == [("Rope", 1, ""), ("Chalk", 2, "white"), ("flares", 3, "")]
    assert cli("export", RELEASED / f"{game}.pdf", "--with-marks", "-o", tmp_path / "a.md")[0] == 0
    assert [each for each in PRINTED[game] if each not in (tmp_path / "a.md").read_text("utf-8")] == []


def test_the_notes_on_a_partys_sheet_come_back_as_its_private_notes():
    (returned,) = open_returned(RELEASED / "party.pdf")
    party, member = returned.bundle.documents
    assert (party.notes, party.shared_notes, member.money) == ("Meet at the bridge.", "", 77)
    assert pool.shares(party, returned.bundle.scene())[0].points == 2
