import pytest


def test_the_duel_is_worked_out_in_the_background_and_can_be_cancelled(samples, qtbot):
    samples.open("The Soldier", "Odds")
    samples.pick("Second", "The Duelist")
    qtbot.waitUntil(lambda: "Exact." in samples.text(), timeout=20_000)
    assert [each.label for each in samples.find("Duel").bars[0][1]] == [
        "The Soldier wins",
        "Stalemate",
        "The Duelist wins",
    ]
    for side in ("First to act", "Second"):
        samples.type(f"{side} dice", 40)
    samples.click("Cancel: Duel")
    assert samples.find("Work it out") and "Exact." not in samples.text()


@pytest.mark.parametrize(
    ("name", "chart", "line"),
    [
        ("The Archivist", "State after each hit", "Hit 1: Green: 83.3%, Yellow: 16.7%"),
        ("The Marshal", "By boost", "d8: No boost 37.5%, Boost +3 75.0%, Boost +6 87.5%, Boost +9 87.5%"),
        ("The Burglar", "Defense by armor", "Leather armor: AR 8 80.0%, AR 10 70.0%"),
    ],
)
def test_charts(samples, name, chart, line):
    samples.open(name, "Odds")
    assert line in samples.find(chart).accessibleDescription()
