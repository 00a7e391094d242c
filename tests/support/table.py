"""Plays actions on documents in memory, through the same path as the app, with no Qt and no database."""

from random import Random
from uuid import UUID

from gritdesk_rules.actions.perform import on, perform
from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.dice.questions import Choice, Dice, NeedInput
from gritdesk_rules.games.registry import games

_WHAT_THE_GM_SAYS = 4


def identity(number):
    return str(UUID(int=number))


class Table:
    def __init__(self, *documents):
        self.shelf = MemoryWorld()
        self.now = 1000.0
        self.log = ""
        self.apply(lambda scene: [scene.put(each) for each in documents])

    def scene(self, dice=None):
        return Scene(self.shelf, games(), dice, self.now)

    def __getitem__(self, document):
        return self.shelf.documents[getattr(document, "id", document)]

    def apply(self, change, dice=None):
        outcome = perform(change, self.scene(dice))
        self.shelf.documents.update({each.id: each for each in outcome.changed})
        self.entries = outcome.entries
        self.log = "\n".join(text for e in outcome.entries for text in (e.title, *(line.text for line in e.lines)))

    def do(self, document, action, *arguments, dice=(), **options):
        """`dice` holds the faces of each roll and the answer to each question, and all must be used."""
        source = Dice(dice)
        self.apply(on(document.id, lambda each, scene: action(each, scene, *arguments, **options)), source)
        assert source.used == len(dice), "some dice were not asked for"
        return self[document]

    def roll(self, document, action, *arguments, random: Random, choose=lambda question: 0):
        """With random dice, and `choose` answering every choice."""
        dice = Dice(random=random)
        while True:
            try:
                self.apply(on(document.id, lambda each, scene: action(each, scene, *arguments)), dice)
                return self[document]
            except NeedInput as need:
                answer = choose(need.question) if isinstance(need.question, Choice) else need.question.suggested
                answer = _WHAT_THE_GM_SAYS if answer is None else answer
                dice = Dice([*dice.answers, answer], random)
