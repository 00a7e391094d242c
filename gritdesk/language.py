"""Choosing the language. It must be done before a game or the ui is imported, since their labels are constants."""

import gettext
import locale
import os
import warnings
from collections.abc import Iterable
from contextlib import suppress

from gritdesk_resources import FOLDER
from gritdesk_rules.text.language import use_catalogue

ENGLISH = "en"
DOMAIN = "gritdesk"
LOCALES = FOLDER / "locale"
_in_use = ENGLISH


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.parts[-3] for path in LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))]


def language_in_use() -> str:
    return _in_use


def catalogue_of(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, LOCALES, [language])


def system_language() -> str:
    """Unlike `getlocale`, this gives the same codes on Windows, and needs no locale to be installed."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning), suppress(ValueError):
        return locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))[0] or ""
    return ""


def choose_language(preferred: str, of_the_system: Iterable[str]) -> None:
    """The first that we have of: GRITDESK_LANG, the preference, and the system's, such as "de_AT" or "de-CH"."""
    wishes = (os.environ.get("GRITDESK_LANG", ""), preferred, *of_the_system)
    codes = (wish.strip().lower().replace("-", "_").replace(".", "_").partition("_")[0] for wish in wishes)
    offered = languages()
    use_language(next((code for code in codes if code in offered), ENGLISH))


def use_language(language: str) -> None:
    global _in_use
    _in_use = language
    use_catalogue(catalogue_of(language))
