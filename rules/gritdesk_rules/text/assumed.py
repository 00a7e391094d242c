"""One small mark for an assumed value, where the word would stand many times: on paper and in the log."""

from gritdesk_rules.text.language import tr, trc

MARK = "*"


def with_mark(text: str) -> str:
    """In place of the word that `Ruleset.tag` gives. It is done for display, so it also reaches older logs."""
    if "(" not in text:
        return text
    return text.replace(f" ({trc('source of a rule', 'assumed')})", MARK).replace(" (assumed)", MARK)


def footnote() -> str:
    return tr("* Assumed, not the rulebook's")
