"""Rewrites the table that ends each page of the rules manual, from the game's own declarations."""

from pathlib import Path

from gritdesk_rules.registry import games

MANUAL = Path(__file__).parents[1] / "docs" / "rules"
HEADING = "## Values and options\n"


def _shown(value):
    return ("on" if value else "off") if isinstance(value, bool) else value


def page_with_table(game):
    rows = (
        f"| {rule.label} | {_shown(rule.default)} | {rule.source} | `{rule.key.partition('.')[2]}` |\n"
        for rule in game.rules
    )
    return (
        (MANUAL / f"{game.id}.md").read_text("utf-8").partition(HEADING)[0]
        + f"{HEADING}\n"
        + "Change any of these on the Rules tab. An *assumed* value is GritDesk's own, where our copy of the book has\n"
        + f"none. A pack sets them by key, under `[rules.{game.id}]`.\n\n"
        + "| Rule | Value | Source | Key |\n|---|---|---|---|\n"
        + "".join(rows)
    )


if __name__ == "__main__":
    for each in games().values():
        (MANUAL / f"{each.id}.md").write_text(page_with_table(each), "utf-8")
