"""What two versions of a character or party are compared by."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.fields import Aspect, Aspects, Rows
from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.character import Grit, Track
from gritdesk_rules.games.horror.combat.poison import poison_text
from gritdesk_rules.model.documents import Addon, Document
from gritdesk_rules.text.language import tr


def _of(addon: type[Addon], *names: str) -> tuple[str, ...]:
    return tuple(f"{addon.key}/{name}" for name in names)


def _poison(document: Document, scene: Scene) -> str:
    return poison_text(document.addon(Track), scene.now) or tr("none")


def _grit(document: Document, scene: Scene) -> str:
    return " + ".join(str(share.points) for share in pool.shares(document, scene))


COMPARED: Aspects = (
    Rows(tr("The host game's number"), "numbers", lambda number: number["value"]),
    Aspect(tr("State"), _of(Track, "state", "checks", "stage"), lambda each, _: each.addon(Track).place),
    Aspect(tr("Poison"), _of(Track, "weak_until", "weak_paused", "strong"), _poison),
    Aspect(tr("Grit"), _of(Grit, "points", "shares", "maximum_at_split"), _grit, is_amount=True),
)
