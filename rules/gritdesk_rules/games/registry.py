"""The games. Each is a folder beside this file whose `game` module has a `GAME`."""

from collections.abc import Iterator, Mapping, ValuesView
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import gritdesk_rules.games
from gritdesk_rules.actions.scene import Games
from gritdesk_rules.games.interface import Game


class _Games(Mapping[str, Game[Any]]):
    """Imports a game when it is first asked for, so that a command about one does not wait for the others."""

    def __init__(self) -> None:
        self._ids = sorted(each.name for each in iter_modules(gritdesk_rules.games.__path__) if each.ispkg)
        self._loaded: dict[str, Game[Any]] = {}
        self._all: dict[str, Game[Any]] = {}

    def __getitem__(self, identity: str) -> Game[Any]:
        if identity not in self._loaded:
            if identity not in self._ids:
                raise KeyError(identity)
            self._loaded[identity] = import_module(f"gritdesk_rules.games.{identity}.game").GAME
        return self._loaded[identity]

    def __contains__(self, identity: object) -> bool:
        return identity in self._ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def values(self) -> ValuesView[Game[Any]]:
        self._all = self._all or {identity: self[identity] for identity in self._ids}
        return self._all.values()


@cache
def games() -> Games:
    return _Games()
