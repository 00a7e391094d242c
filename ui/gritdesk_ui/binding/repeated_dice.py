"""Dice that note the player's decisions, so that an action can be run again without asking for them twice."""

from collections.abc import Iterable
from random import Random

from gritdesk_rules.dice.questions import Dice, Offer, Question, Roll, Rolled

Decision = tuple[Question, tuple[int, ...]]


class RepeatingDice(Dice):
    """`earlier` are the decisions of the run that this one replaces. Each is taken again if it is asked again."""

    def __init__(self, random: Random, kept: Iterable[Rolled], earlier: Iterable[Decision] = ()) -> None:
        super().__init__(random=random, kept=kept)
        self.decisions: list[Decision] = []
        self._earlier = list(earlier)

    def answer(self, question: Question) -> tuple[int, ...]:
        if isinstance(question, Roll):
            return super().answer(question)
        repeated = self._take_earlier(question)
        if repeated and self.used == len(self.answers):
            self.answers.append(repeated)
        answer = super().answer(question)
        self.decisions.append((question, answer))
        return answer

    def _take_earlier(self, question: Question) -> tuple[int, ...]:
        for index, (asked, answer) in enumerate(self._earlier):
            if isinstance(asked, Offer) and isinstance(question, Offer) and answer != (0,):
                # An offer's prompt tells of the outcome, which may have changed.
                taken = asked.options[answer[0]]
                if taken in question.options:
                    del self._earlier[index]
                    return (question.options.index(taken),)
            elif asked == question:
                del self._earlier[index]
                return answer
        return ()
