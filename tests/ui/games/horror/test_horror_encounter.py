import pytest

from tests.support.cast import CAST
from tests.support.encounter_steps import add_opponents, begin


def test_horror_and_storygame_turns(samples):
    app = samples
    begin(app, "horror", "The Archivist")
    add_opponents(app, "Ghoul")
    app.click("Turn of Ghoul", "It hits", "Face 6", "Next turn", "Deal damage", "Face 4")
    assert [app.find(f"Seat of {each}").look.note[:10] for each in ("The Archivist", "Ghoul")] == [
        "Yellow 0/3",
        "6 of 10 HP",
    ]
    begin(app, "storygame", "The Burglar")
    add_opponents(app, "Ogre")
    app.click("Turn of Ogre", "Roll the d20", "Face 1", "Face 4")
    assert app.find("Seat of The Burglar").look.note == "Plot Armor 9/9 · 2 Grit · 1 wound"


@pytest.mark.parametrize("host", ["dicepool", "scores", "storygame"])
def test_the_pool_and_the_dying_are_on_a_host_games_encounter(samples, host):
    app = samples
    (name, other) = CAST[host]
    app.open(name, "Build")
    app.click("Horror track", "Tab: Play", "Dead")
    begin(app, host, name, other)
    assert f"{name} is dying." in app.text()
    app.click("End round")
    assert "Once the round ends, Grit cannot save them." in app.text()
    full = app.find("Grit").look[1]
    app.click("Cancel the action", f"Prevent death: {name}")
    assert app.find(f"Seat of {name}").look.note.startswith("Red 0/3") and app.find("Grit").look == (full - 4, full)


def test_an_encounter_without_the_track_has_no_pool(samples):
    begin(samples, "storygame", "The Burglar")
    assert samples.all_named("Lock Grit") == []
