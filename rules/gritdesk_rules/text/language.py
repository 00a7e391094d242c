"""Text for users. The language is chosen once for a process, before any game is imported.

Give `tr` a whole sentence as a literal, with named places for whatever varies. Never join translated pieces into a
sentence, and never store or compare what it returns.
"""

import gettext

from gritdesk_rules.text.direction import isolated

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _filled(text: str, values: dict[str, object]) -> str:
    if not values:
        return text
    return text.format_map({key: isolated(each) if isinstance(each, str) else each for key, each in values.items()})


def tr(text: str, /, **values: object) -> str:
    """`tr("{name} rests.", name=hero.title)`"""
    return _filled(_catalogue.gettext(text), values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """`trn("{count} die", "{count} dice", pool)`"""
    return _filled(_catalogue.ngettext(one, many, abs(count)), {"count": str(count).replace("-", "−"), **values})


def trc(context: str, text: str, /, **values: object) -> str:
    """For a short text with two meanings: `trc("saving throw", "Save")`."""
    return _filled(_catalogue.pgettext(context, text), values)


def term(name: str) -> str:
    """Marks for translation a name that is stored in English, such as an attribute. Display it with `shown`."""
    return name


def shown(name: str) -> str:
    """A `term`, or a name or description of the starter pack, in the user's language. Other text stays as it is."""
    return _catalogue.gettext(name) if name else ""
