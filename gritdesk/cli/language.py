"""The language of a command's output. It is found without Qt, which takes longer to load than most commands to run."""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager

from gritdesk import preferences
from gritdesk.language import DOMAIN, ENGLISH, LOCALES, choose_language, language_in_use, system_language, use_language
from gritdesk_rules.text.language import term

# What argparse says by itself, listed so that it gets into our catalogue.
_ARGPARSE_TEXTS = (
    term("usage: "),
    term("positional arguments"),
    term("options"),
    term("show this help message and exit"),
    term("the following arguments are required: %s"),
    term("unrecognized arguments: %s"),
    term("ambiguous option: %(option)s could match %(matches)s"),
    term("argument %(argument_name)s: %(message)s"),
    term("invalid choice: %(value)r (choose from %(choices)s)"),
    term("invalid %(type)s value: %(value)r"),
    term("expected one argument"),
    term("expected at least one argument"),
)


def choose_command_language(words: list[str]) -> None:
    if any(len(word) > 2 and "--json".startswith(word) for word in words):  # argparse takes --js for it, too
        use_language(ENGLISH)
    else:
        choose_language(preferences.read("language"), [system_language()])


@contextmanager
def translating_argparse() -> Iterator[None]:
    """It uses gettext's default domain, in the language of the environment. Qt reads that too, so it is put back."""
    before = os.environ.get("LANGUAGE")
    os.environ["LANGUAGE"] = language_in_use()
    gettext.bindtextdomain(DOMAIN, LOCALES)
    gettext.textdomain(DOMAIN)
    try:
        yield
    finally:
        if before is None:
            del os.environ["LANGUAGE"]
        else:
            os.environ["LANGUAGE"] = before
