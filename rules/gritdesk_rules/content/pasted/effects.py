"""Bonuses and advantage in running text. Only a plain statement about the owner becomes an effect."""

import re
from collections.abc import Iterator
from typing import Any

from gritdesk_rules.content.effects import EVERY_CHECK, Targets, bonus_fields
from gritdesk_rules.text.language import shown
from gritdesk_rules.text.words import folded, match

# A sentence with any of these may hold only sometimes, or for someone else.
_UNCERTAIN = re.compile(
    r"\b(?:if|when|whenever|while|unless|against|versus|vs|may|can|could|instead|either|or|not|no|never|except|only|"
    r"after|before|per|for each|for every|success|failure|fail|succeed|hit|miss|target|targets|ally|allies|enemy|"
    r"enemies|foe|foes|opponent|opponents|creature|creatures|others?|they|their|them|lose|loses)\b",
    re.IGNORECASE,
)
_DURATION = re.compile(
    r"(?P<round>(?:for |during )?(?:the rest of )?this round|until the (?:end of (?:the|this) round|round ends))|"
    r"(?P<fight>(?:for |during )?(?:the rest of )?(?:this|the) (?:fight|combat|encounter)(?=\W*$)|"
    r"until the (?:end of (?:the|this) (?:fight|combat|encounter)|(?:fight|combat|encounter) ends)|"
    r"bis zum Ende des Kampfe?s)|"
    r"(?P<longer>for (?:the rest of the \w+|(?:an?|one|\d+|X) (?:minute|hour|day|scene)s?)|until [\w ]{3,40})",
    re.IGNORECASE,
)
_LASTS = {"round": "this round", "fight": "this fight", "longer": "until ended"}
_AMOUNT = r"(?P<amount>[+−–-] ?(?:\d?d\d{1,3}|\d{1,2}|(?:your )?level))"
_WHOSE = r"(?:(?:all |every )?(?:of )?your |all |every )?(?P<next>next )?"
_OPENING = (
    r"(?:(?:you )?(?:also )?(?:gains?|gets?|have|has|adds?|receives?|take|suffer|roll with|are at) |"
    r"(?:you|your attacks) deal |)(?:an? )?"
)
_PAYING = re.compile(r"^(?:burn|spend|pay|take) \w{1,4} (?:GRT|grit|exhaustion) (?:to|and) ", re.IGNORECASE)
_BONUS = re.compile(
    rf"{_OPENING}{_AMOUNT}(?: bonus| penalty| success(?:es)?|(?P<dice> die| dice))? "
    rf"(?:to |on |auf )?{_WHOSE}(?P<targets>.+)",
    re.IGNORECASE,
)
_BONUS_AFTER = re.compile(rf"(?P<targets>[\w/ ]+?) {_AMOUNT}(?P<next>)", re.IGNORECASE)
_HAVING = re.compile(r"you (?:have|gain) (?P<targets>(?-i:DR)) (?P<amount>\d{1,2})(?P<next>)", re.IGNORECASE)
_EDGE = re.compile(rf"{_OPENING}(?P<edge>(?:dis)?advantage) (?:on|to) {_WHOSE}(?P<targets>.+)", re.IGNORECASE)
_EDGE_AFTER = re.compile(
    rf"you (?:make|roll) {_WHOSE}(?P<targets>.+?) (?:with|at) (?P<edge>(?:dis)?advantage)", re.IGNORECASE
)
_CLAUSE_BREAK = re.compile(
    r"\s*(?:[;:]|,? and (?=you |gain |have |get |[+−–-]|(?:dis)?advantage)|, (?=you |[+−–-]|\w+ [+−–-]\d))\s*", re.I
)


def _target(words: str, targets: Targets, known: list[str]) -> str | None:
    """The game's name for "MOV/dodge checks", or nothing if any word is left over."""
    words = words.strip()
    if re.fullmatch(r"checks?|rolls?", words, re.IGNORECASE):
        return match(EVERY_CHECK, known)
    as_checks = re.sub(r" (?:check|rolls?)$", " checks", words)
    bare = re.sub(r" (?:checks?|rolls?|saves?|score)$", "", words)
    found = (match(targets.tidy(each), known) for each in (words, as_checks, bare, bare.removesuffix("s")))
    translated = (each for each in known if folded(shown(each)) in (folded(words), folded(words).rstrip("en")))
    return next(filter(None, found), None) or next(translated, None)


def _effects_of(clause: str, targets: Targets, known: list[str]) -> tuple[list[dict[str, Any]], bool]:
    """With whether they are for the next roll."""
    for pattern in (_BONUS, _EDGE, _EDGE_AFTER, _BONUS_AFTER, _HAVING):
        if not (found := pattern.fullmatch(clause)):
            continue
        words = re.split(r",? and |, ", found["targets"])
        if found.groupdict().get("dice"):  # "+1 die on attacks" is a bonus to "attack dice"
            words = [re.sub(r"(?: rolls?|s)?$", " dice", each, count=1) for each in words]
        named = [_target(each, targets, known) for each in words]
        if not all(named):
            continue
        if edge := found.groupdict().get("edge"):
            change: dict[str, Any] = {"edge": edge.lower()}
        else:
            change = bonus_fields(re.sub("[−–]", "-", found["amount"]).replace("your", "").replace(" ", ""))
        return [{"to": each, **change} for each in named], bool(found["next"])
    return [], False


def without_duration(sentence: str) -> str:
    return _DURATION.sub("", sentence)


def stated_effects(sentence: str, targets: Targets, known: list[str]) -> Iterator[tuple[dict[str, Any], str, str]]:
    """Each effect, the words that state it, and how long it lasts, if the sentence says."""
    if _UNCERTAIN.search(re.sub(r"resist other", "", sentence, flags=re.IGNORECASE)):
        return
    duration = _DURATION.search(sentence)
    lasts = _LASTS[str(duration.lastgroup)] if duration else ""
    for part in _CLAUSE_BREAK.split(_PAYING.sub("", without_duration(sentence))):
        clause = part.strip(" .,!•")
        effects, is_for_next_roll = _effects_of(clause, targets, known)
        for effect in effects:
            yield effect, clause, "next roll" if is_for_next_roll else lasts
