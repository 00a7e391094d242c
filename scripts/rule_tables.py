"""Rewrites the rows of the table that ends each page of the rules manual, from the game's own declarations.

python -m scripts.rule_tables           in every language
python -m scripts.rule_tables de        in one
python -m scripts.rule_tables de check  changes nothing, and names the pages that are stale
"""

import subprocess
import sys
from pathlib import Path

from gritdesk.language import ENGLISH, languages, use_language

MANUAL = Path(__file__).parents[1] / "docs" / "rules"
RULE = "|---|---|---|---|\n"


def fresh_pages(language):
    """A process has one language, which is chosen before the games are imported."""
    use_language(language)
    from gritdesk_rules.games.registry import games
    from gritdesk_rules.model.ruleset import SOURCE_NAMES
    from gritdesk_rules.sheet.assembly import rule_text
    from gritdesk_rules.text.language import shown

    for game in games().values():
        page = MANUAL / ("" if language == ENGLISH else language) / f"{game.id}.md"
        rows = (
            (rule.label, shown(rule_text(rule.default)), SOURCE_NAMES[rule.source], f"`{rule.key.partition('.')[2]}`")
            for rule in game.rules
        )
        head = page.read_text("utf-8").rpartition(RULE)[0]
        assert head, f"{page} should end in a table of four columns: rule, value, source and key"
        yield page, head + RULE + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def main(words):
    if not words:
        return max(subprocess.call([sys.executable, "-m", "scripts.rule_tables", each]) for each in languages())
    stale = [(page, text) for page, text in fresh_pages(words[0]) if page.read_text("utf-8") != text]
    if words[1:] == ["check"]:
        return " ".join(str(page) for page, _ in stale) or 0
    for page, text in stale:
        page.write_text(text, "utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
