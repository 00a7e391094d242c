"""Compares two versions by their game's `aspects` module, which is loaded only now. A game can do without one."""

from importlib import import_module
from importlib.util import find_spec

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.fields import OF_CHARACTERS, OF_DOCUMENTS, OF_PARTIES, Aspects
from gritdesk_rules.compare.merge import Comparison
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def compare(ours: Document, theirs: Document, scene: Scene, base: Document | None = None) -> Comparison:
    if type(ours) is not type(theirs):
        raise Refusal(tr("{name} has the id of something of another kind or game in the library.", name=theirs.title))
    added = tuple(aspect for game in scene.games for aspect in _declared(game, "OF_ADDONS"))
    if isinstance(ours, Character):
        aspects = (*_declared(ours.game, "OF_CHARACTERS"), *added, *OF_CHARACTERS, *OF_DOCUMENTS)
    else:
        aspects = (*OF_PARTIES, *added, *OF_DOCUMENTS)
    return Comparison(ours, theirs, scene, aspects, base)


def _declared(game: str, name: str) -> Aspects:
    module = f"gritdesk_rules.games.{game}.compared_fields"
    return getattr(import_module(module), name, ()) if find_spec(module) else ()
