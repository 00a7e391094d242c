"""Amounts as they are typed at the table."""

import re

from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_AMOUNT = re.compile(r"([-−–+=]?)([-−–]?)(\d{1,3}(?:[.,]\d{3}){1,3}|\d{1,12})")


def typed_amount(text: str, now: int) -> int:
    """ "12" is the new amount; "−7" and "+3" change the present one; "=−7" is below zero."""
    found = _AMOUNT.fullmatch("".join(text.split()))
    if not found or (found[2] and found[1] != "="):
        raise Refusal(tr("Type a whole number, or a change such as −7 or +3, not '{text}'.", text=text))
    sign = found[1]
    number = int(re.sub("[.,]", "", found[3]))
    if sign in ("", "="):
        return -number if found[2] else number
    return now + number if sign == "+" else now - number
