"""A game, as code outside its folder sees it."""

from typing import TypeVar
from uuid import NAMESPACE_OID, uuid5

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.hooks import GameHooks
from gritdesk_rules.model.documents import Character

C = TypeVar("C", bound=Character)
Game = GameHooks[C, Scene]


def sample_id(name: str) -> str:
    """The same on every machine, so that adding a sample twice gives one."""
    return str(uuid5(NAMESPACE_OID, f"gritdesk sample {name}"))
