"""Keeps the translations in step with the code.

python -m scripts.catalogue        rewrites the template, and updates and compiles each language
python -m scripts.catalogue fr     the same, beginning a new language
"""

import ast
import string
import sys
import tomllib
from io import BytesIO
from pathlib import Path

from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog

from gritdesk.language import DOMAIN, LOCALES
from gritdesk_resources import FOLDER

ROOT = Path(__file__).parents[1]
TEMPLATE = LOCALES / f"{DOMAIN}.pot"
SOURCES = ("gritdesk", "rules", "ui")
LITERALS = {"tr": 1, "term": 1, "trn": 2, "trc": 2}  # how many of each function's first arguments are text
# The fields of the starter pack that hold words for players. The rest are dice, numbers and names of other entries.
STARTER_WORDS = {
    *("name", "description", "good_at", "trigger", "effect", "after_feint", "treatment", "time", "note", "gift"),
    *("essences", "type", "appearances", "backgrounds", "goals", "bonds"),
}


def _starter_words(data, key="", table=""):
    """A technique's `check` is words. Any other is the notation of a roll."""
    if isinstance(data, dict):
        return [text for name, each in data.items() for text in _starter_words(each, name, key)]
    if isinstance(data, list):
        return [text for each in data for text in _starter_words(each, key, table)]
    holds_words = key in STARTER_WORDS or (table, key) == ("techniques", "check")
    return [data] if holds_words and isinstance(data, str) and data else []


def _marked_texts(path):
    """Babel's own reader does not look inside an f-string before Python 3.12."""
    calls = (each for each in ast.walk(ast.parse(path.read_bytes())) if isinstance(each, ast.Call))
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        if (name := getattr(call.func, "id", "")) in LITERALS:
            given = call.args[: LITERALS[name]]
            assert all(isinstance(each, ast.Constant) for each in given), f"{path}:{call.lineno}: {name} needs literals"
            first = given[0].value
            last = given[-1].value
            yield {"trn": (None, (first, last)), "trc": (first, last)}.get(name, (None, first))


def extracted():
    """Without line numbers, so that the template changes only when the words do."""
    template = Catalog(project="GritDesk", header_comment="# GritDesk's text for users.", fuzzy=False)
    for path in sorted((path for folder in SOURCES for path in (ROOT / folder).rglob("*.py")), key=Path.as_posix):
        for context, text in _marked_texts(path):
            template.add(text, context=context, locations=[(path.relative_to(ROOT).as_posix(), None)])
    for path in sorted((FOLDER / "packs").rglob("*.toml"), key=Path.as_posix):
        for text in _starter_words(tomllib.loads(path.read_text("utf-8"))):
            template.add(text, locations=[(path.relative_to(ROOT).as_posix(), None)])
    for message in template:
        message.flags.discard("python-format")  # Babel takes "50% of" for one
    return template


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file)


def translations():
    return sorted(LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def compiled(catalogue):
    data = BytesIO()
    mofile.write_mo(data, catalogue)
    return data.getvalue()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def faults(catalogue):
    """What is untranslated, or has other named places than the English. A plural form may leave its count out."""
    for message in (each for each in catalogue if each.id):
        english = places(forms(message.id)[-1])
        for text in forms(message.string):
            if not text or message.fuzzy:
                yield f"untranslated: {message.id!r}"
            elif places(text) | ({"count"} & english if message.pluralizable else set()) != english:
                yield f"other places than {sorted(english)}: {text!r}"


def _write(path, catalogue):
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, include_lineno=False, ignore_obsolete=True)


def main(new_languages):
    template = extracted()
    LOCALES.mkdir(exist_ok=True)
    _write(TEMPLATE, template)
    for language in new_languages:
        path = LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.po"
        path.parent.mkdir(parents=True)
        _write(path, Catalog(locale=language, project="GritDesk", header_comment=template.header_comment, fuzzy=False))
    for path in translations():
        catalogue = read(path)
        catalogue.update(template, no_fuzzy_matching=True)
        _write(path, catalogue)
        catalogue = read(path)  # as written: in memory, a new text's translation is None
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        print(f"{path.relative_to(ROOT)}: {len(catalogue)} texts, {len(list(faults(catalogue)))} to mend")


if __name__ == "__main__":
    main(sys.argv[1:])
