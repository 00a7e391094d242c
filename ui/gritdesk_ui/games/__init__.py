"""The games' pages. Each game has a folder here, named by its id, whose `pages` module has a `PAGES`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from gritdesk_rules.core.documents import Party
from gritdesk_ui.binding.binder import Binder, Built

Page = Callable[[Binder[Any]], Built]


@dataclass(frozen=True)
class Pages:
    build: Page
    play: Page
    member: Page  # a character's trackers, small enough to stand side by side in a party
    party: Callable[[Binder[Party]], Built] | None = None  # shown while a member uses this game
    drop_in_switch: Page | None = None
    drop_in: Page | None = None  # goes above a host's play sheet


def pages_of(game: str) -> Pages:
    pages: Pages = import_module(f"gritdesk_ui.games.{game}.pages").PAGES
    return pages
