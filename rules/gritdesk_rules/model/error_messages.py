"""What is wrong with a value, in a player's words and not pydantic's."""

from pydantic_core import ErrorDetails

from gritdesk_rules.text.language import tr, trn


def _kinds() -> dict[str, str]:
    """By the first word of pydantic's name for the fault."""
    number = tr("should be a number")
    listing = tr("should be a list")
    table = tr("should be a table of names and values")
    return {
        "missing": tr("is missing"),
        "int": tr("should be a whole number"),
        "bool": tr("should be true or false"),
        "string": tr("should be text"),
        "none": tr("should be left empty"),
        **dict.fromkeys(("float", "finite"), number),
        **dict.fromkeys(("tuple", "list", "set", "frozen"), listing),
        **dict.fromkeys(("dict", "model", "mapping"), table),
    }


def cause_of(fault: ErrorDetails) -> str:
    given = fault.get("ctx", {})
    match fault["type"]:
        case "value_error" | "assertion_error":
            return str(given["error"])
        case "less_than_equal":
            return tr("should be {most} at most", most=given["le"])
        case "greater_than_equal":
            return tr("should be at least {least}", least=given["ge"])
        case "less_than":
            return tr("should be less than {limit}", limit=given["lt"])
        case "greater_than":
            return tr("should be more than {limit}", limit=given["gt"])
        case "int_parsing_size":
            return tr("is far too large")
        case "too_long":
            return trn("should have {count} entry at most", "should have {count} entries at most", given["max_length"])
        case "too_short":
            return trn(
                "should have at least {count} entry", "should have at least {count} entries", given["min_length"]
            )
        case "string_too_long":
            return tr("should have {most} characters at most", most=given["max_length"])
        case "string_too_short":
            return tr("should not be empty")
        case "literal_error" | "enum":
            return tr("should be one of {choices}", choices=given["expected"].replace(" or ", ", "))
    return _kinds().get(fault["type"].partition("_")[0]) or tr("is not something that GritDesk can read")


def place_of(fault: ErrorDetails) -> str:
    """Keys and positions, without the names of its own checks that pydantic puts among them."""
    steps = [f"#{step + 1}" if isinstance(step, int) else step for step in fault["loc"]]
    return " › ".join(step[:60] for step in steps if "[" not in step and step not in ("int", "str", "bool", "float"))
