"""The games. Each is a folder beside this file whose `game` module has a `GAME`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import gritdesk_rules
from gritdesk_rules.core.scene import Games


@cache
def games() -> Games:
    folders = sorted(each.name for each in iter_modules(gritdesk_rules.__path__) if each.ispkg)
    return {name: import_module(f"gritdesk_rules.{name}.game").GAME for name in folders if name != "core"}
