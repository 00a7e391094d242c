"""A whole sheet: the game's sections, with those that every character or party has."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.content.chosen_packs import chosen_names
from gritdesk_rules.games.interface import Game, sample_id
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet import sections as parts
from gritdesk_rules.sheet.blocks import Placement, Portrait, Section, Sheet, Table, Term, Text, blanked
from gritdesk_rules.sheet.omissions import Part
from gritdesk_rules.text.direction import isolated
from gritdesk_rules.text.language import shown, tr, trn

_ORDER = {Placement.HEAD: -1, Placement.STORY: 1, Placement.RULES: 2, Placement.CARD: 3}
_BLANK_CARDS = 9
_Sections = tuple[Section, ...]


def summary(document: Document, scene: Scene) -> str:
    if isinstance(document, Character):
        return " · ".join((*chosen_names(document), scene.game(document).summary(document)))
    if isinstance(document, Party):
        return trn("Party · {count} member", "Party · {count} members", len(document.members))
    return tr("Pack")


def status_of(character: Character, scene: Scene) -> str:
    drop_in = drop_in_of(character, scene)
    own = scene.game(character).status(character, scene)
    return f"{drop_in.status(character, scene)} · {own}" if drop_in else own


def sheet_of(document: Document, scene: Scene, without: Collection[str] = ()) -> Sheet:
    scene = scene.about(document)
    if isinstance(document, Character):
        game = scene.game(document)
        packs = dict.fromkeys((*chosen_names(document), *chosen_names(scene.group_of(document))))
        heading = " · ".join((*packs, game.name))
        subtitle = game.summary(document)
        design = game.id
        sections = _character_sections(document, scene, without)
    elif isinstance(document, Party):
        heading = tr("Party")
        subtitle = trn("{count} member", "{count} members", len(document.members))
        games = {each.game for each in scene.members(document)}
        sections = _party_sections(document, scene)
        design = games.pop() if len(games) == 1 else ""
    else:
        raise Refusal(tr("Only a character or a party has a sheet."))
    pages, cards = _arranged((*sections, *_house_rules(document, scene)), without)
    return Sheet(document.title, subtitle, heading, pages, design, document.id, document.kind, cards)


def blank_sheet(game: Game[Any], scene: Scene, without: Collection[str] = ()) -> Sheet:
    nobody = _nobody(game)
    own = (*_character_sections(nobody, scene, without), *_house_rules(nobody, scene))
    sections = [replace(each, blocks=tuple(map(blanked, each.blocks))) for each in own]
    sections = [each for each in sections if each.key not in (parts.FOR_THE_GM, "card")]
    pages, cards = _arranged(sections, without)
    cards += tuple(map(parts.blank_card, range(_BLANK_CARDS - len(cards))))
    return Sheet("", "", game.name, pages, game.id, "", Character.kind, cards)


def rules_of(game: Game[Any], scene: Scene) -> tuple[Section, ...]:
    """The rules page, with no character's numbers."""
    return tuple(each for each in blank_sheet(game, scene).sections if each.place == Placement.RULES)


def _nobody(game: Game[Any]) -> Character:
    nobody: Character = game.create(sample_id("nobody"), "", game.levels[0])
    return nobody


def _arranged(sections: Iterable[Section], without: Collection[str]) -> tuple[_Sections, _Sections]:
    """Those of the pages, in order, and the cards."""
    kept = [each for each in sections if each.key.partition(".")[0] not in without]
    kept.sort(key=lambda section: _ORDER.get(section.place, 0))
    return tuple(e for e in kept if e.place != Placement.CARD), tuple(e for e in kept if e.place == Placement.CARD)


def _character_sections(character: Character, scene: Scene, without: Collection[str]) -> Iterator[Section]:
    own = list(scene.game(character).sections(character, scene))
    lent = list(drop_in.sections(character, scene)) if (drop_in := drop_in_of(character, scene)) else []
    first_card, last_card = parts.cards(character, scene)
    heads = [each for each in own if each.place == Placement.HEAD]
    yield parts.whole_head(character, scene, heads, story=Part.STORY not in without)
    yield Section(tr("Portrait"), (Portrait(character.portrait, character.framing),), Part.PORTRAIT, Placement.SIDE)
    yield first_card
    yield from (each for each in lent if each.place not in _ORDER)
    yield from (each for each in own if each.place != Placement.HEAD)
    yield from (each for each in lent if each.place in _ORDER)
    yield from parts.conditions(character, scene, own)
    yield from parts.belongings(character, scene)
    yield from parts.problems(character, scene)
    yield from parts.story(character, scene)
    yield last_card


def _party_sections(party: Party, scene: Scene) -> Iterator[Section]:
    def numbers(member: Character) -> str:
        tiles = scene.game(member).key_numbers(member, scene)
        return " · ".join(f"{isolated(each.label)} {each.value}" for each in tiles)

    members = scene.members(party)
    rows = tuple((each.title, summary(each, scene), numbers(each), status_of(each, scene)) for each in members)
    headers = (tr("Name"), tr("Who"), tr("Numbers"), tr("Now"))
    columns = ("name", "who", "numbers", "now")
    table = Table(headers, rows, (2.8, 3.4, 6, 3.6), key="members", columns=columns)
    yield Section(tr("Members"), (table if rows else Text(tr("Nobody has joined yet.")),), "members")
    roster = tuple(Term(name, who) for name, who, _, _ in rows)
    yield parts.card("members", party.title, tr("Members"), *roster)
    for game in scene.games.values():
        yield from game.party_sections(party, scene)
    for game in scene.games.values():
        yield from referee_of(game).sections(party, scene)
    yield parts.notes(party.shared_notes)
    if party.notes:  # only on the GM's own terminal: whatever is exported has none
        yield Section(tr("Private notes"), (Text(party.notes),), f"{Part.NOTES}.private")


def _house_rules(document: Document, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(document)
    terms = [
        Term(
            rule.label,
            tr(
                "Here it is {value}, in place of {usual} ({source}).",
                value=isolated(rule_text(rules[rule])),
                usual=rule_text(rule.default),
                source=tr("assumed") if rule.source == "assumed" else tr("rulebook"),
            ),
        )
        for game in scene.games_of(document)
        for rule in game.rules
        if rules.source(rule) == "house"
    ]
    if terms:
        yield parts.rules_section("house", tr("House rules"), *terms)


def rule_text(value: object) -> str:
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    return shown(str(value))
