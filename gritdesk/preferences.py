"""Choices about the window and the language, kept beside the library. Commands read them too, so Qt is not used."""

import configparser
import re
from contextlib import suppress
from pathlib import Path

from gritdesk.library.home import home_folder

# What a full or read-only disk did not take still holds until GritDesk ends.
_not_stored: dict[tuple[Path, str], str] = {}


def _path() -> Path:
    return home_folder() / "preferences.ini"


def _stored(path: Path) -> configparser.ConfigParser:
    stored = configparser.ConfigParser(interpolation=None, strict=False, delimiters="=")
    with suppress(configparser.Error, UnicodeError):
        stored.read(path, "utf-8-sig")
    return stored


def _place(key: str) -> tuple[str, str]:
    """The section and the name in it. "print/layout" has a section of its own."""
    section, _, name = key.rpartition("/")
    return section or "General", name


def read(key: str) -> str:
    """Values are quoted and escaped as Qt's QSettings does it, which wrote this file until version 0.2."""
    path = _path()
    if (path, key) in _not_stored:
        return _not_stored[path, key]
    written = _stored(path).get(*_place(key), fallback="")
    return re.sub(r'\\(.)|"', lambda found: "\n" if found[1] == "n" else found[1] or "", written)


def write(key: str, value: str) -> None:
    if value == read(key):
        return
    path = _path()
    escaped = re.sub(r'[\\"]', r"\\\g<0>", value).replace("\n", r"\n")
    stored = _stored(path)
    section, name = _place(key)
    stored.read_dict({section: {name: f'"{escaped}"' if re.search(r"[\s,;=]", value) else escaped}})
    draft = path.with_suffix(".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            stored.write(file, space_around_delimiters=False)
        draft.replace(path)
    except (OSError, UnicodeError):
        _not_stored[path, key] = value
    else:
        _not_stored.pop((path, key), None)
