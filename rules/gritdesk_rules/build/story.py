"""Who a character is, apart from the rules: their story, and the name of their money."""

from dataclasses import dataclass

from pydantic import Field

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import Content
from gritdesk_rules.games.interface import C
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import shown, term, tr

DETAIL = "details."
_SHORTEST_LINE = 20


class Detail(Content):
    """A story field that a game or pack adds, with its description as the prompt. A game subclasses it for a `kind`."""

    noun = term("story field")

    long: bool = Field(False, title=tr("Has several lines"))


@dataclass(frozen=True)
class StoryField:
    key: str  # a field of Character, or "details.NAME"
    label: str
    prompt: str = ""
    long: bool = False

    def read(self, character: Character) -> str:
        if self.key.startswith(DETAIL):
            return character.details.get(self.key.removeprefix(DETAIL), "")
        text: str = getattr(character, self.key)
        # An archetype's lines are stored in English. A typed word that happens to be in the catalogue is left alone.
        return shown(text) if len(text) >= _SHORTEST_LINE else text

    def write(self, character: C, scene: Scene, text: str) -> C:
        if not self.key.startswith(DETAIL):
            return character.but(**{self.key: text})
        details = {**character.details, self.key.removeprefix(DETAIL): text}
        return character.but(details={name: value for name, value in details.items() if value})


STORY = (
    StoryField("player", tr("Player"), tr("Who plays them")),
    StoryField("pronouns", tr("Pronouns"), tr("she, he, they…")),
    StoryField("appearance", tr("Appearance"), tr("What does a stranger notice first?"), long=True),
    StoryField("background", tr("Background"), tr("Where are they from, and why did they leave?"), long=True),
    StoryField("goals", tr("Goals"), tr("What do they want badly enough to risk their neck?"), long=True),
    StoryField("bonds", tr("Bonds"), tr("Whom do they love, owe or fear?"), long=True),
)


def story_fields(character: Character, scene: Scene) -> tuple[StoryField, ...]:
    """Everyone's, then the game's and the packs', then any that were filled in under a pack that is gone."""
    added = {
        each.name: StoryField(DETAIL + each.name, each.shown_name, each.shown_description, each.long)
        for each in scene.game(character).offered(Detail, scene)
    }
    left = (StoryField(DETAIL + name, name, long=True) for name in character.details if name not in added)
    return (*STORY, *added.values(), *left)


def currency_of(character: Character, scene: Scene) -> str:
    """In the user's language."""
    return character.currency or shown(scene.game(character).currency)
