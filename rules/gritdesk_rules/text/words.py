"""Small pieces of wording that every game needs."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from gritdesk_rules.text.language import tr, trc

_DECIMAL_MARK = trc("decimal mark", ".")


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def numeral(number: int) -> str:
    """A number with a real minus sign."""
    return str(number).replace("-", "−")


def listed(words: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    *head, tail = list(words) or [""]
    if not head:
        return tail
    if last == "or":
        return tr("{first} or {last}", first=", ".join(head), last=tail)
    return tr("{first} and {last}", first=", ".join(head), last=tail)


def decimal(figure: str) -> str:
    """With the language's own decimal mark."""
    return figure.replace(".", _DECIMAL_MARK)


def percent(chance: float) -> str:
    """Never rounds the possible to 0% or the uncertain to 100%."""
    if chance <= 0 or chance >= 1 - 1e-12:
        return "0%" if chance <= 0 else "100%"
    if not 0.001 <= chance <= 0.999:
        return decimal("<0.1%" if chance < 0.5 else ">99.9%")
    return decimal(f"{float(chance) * 100:.1f}%")


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """The form in which names are compared: letter case and spacing make no difference."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def match(name: str, known: Iterable[str]) -> str | None:
    """The known spelling of a name, if there is one."""
    wanted = folded(name)
    return next((each for each in known if folded(each) == wanted), None)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """The end of an error message, or nothing when no name is close."""
    spellings = {folded(each): each for each in known}
    close = difflib.get_close_matches(folded(name), spellings, n=1)
    return "; " + tr("did you mean {name}?", name=spellings[close[0]]) if close else ""
