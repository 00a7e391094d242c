"""Packs as a whole: how they differ and clash, and what removing one leaves behind."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from gritdesk_rules.actions.scene import Games, Scene
from gritdesk_rules.content.chosen_packs import D, chosen_names, with_chosen
from gritdesk_rules.content.entries import STARTER, Content
from gritdesk_rules.content.pack_entries import pack_entries
from gritdesk_rules.content.references import references
from gritdesk_rules.content.renames import present_version
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import rule_text
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded


def content_types(games: Games) -> list[type[Content]]:
    return [model for game in games.values() for model in game.content_types]


def all_entries(pack: Pack, games: Games) -> list[Content]:
    return [entry for model in content_types(games) for entry in pack_entries(pack, model)]


def entry_title(entry: Content) -> str:
    return f"{entry.shown_name} ({shown(entry.noun)})"


def value_text(value: object) -> str:
    """Any stored value, in one line."""
    if isinstance(value, dict):
        text = " ".join(f"{key} {value_text(each)}" for key, each in value.items() if each not in ("", [], 0))
    elif isinstance(value, list):
        text = "; ".join(map(value_text, value))
    else:
        text = "" if value is None else rule_text(value)
    return text or tr("none")


def differences(old: Content, new: Content) -> list[str]:
    before, after = (each.model_dump(mode="json", exclude={"pack"}) for each in (old, new))
    titles = {key: shown(field.title) for key, field in type(new).model_fields.items() if field.title}
    return [
        f"{entry_title(old)}, {titles.get(key, key)}: {value_text(before.get(key))} → {value_text(after[key])}"
        for key in after
        if before.get(key) != after[key]
    ]


def _by_name(pack: Pack, games: Games) -> dict[tuple[str, str], Content]:
    return {(entry.kind, folded(entry.name)): entry for entry in all_entries(pack, games)}


def _rule_labels(games: Games) -> dict[str, str]:
    return {rule.key: rule.label for game in games.values() for rule in game.rules}


def changes_between(old: Pack, new: Pack, games: Games) -> Iterator[str]:
    unmatched = _by_name(new, games)
    labels = _rule_labels(games)
    for entry in all_entries(old, games):
        if present := present_version(new, entry):
            unmatched.pop((present.kind, folded(present.name)), None)
            yield from differences(entry, present)
        else:
            yield tr("Gone: {entry}", entry=entry_title(entry))
    yield from (tr("New: {entry}", entry=entry_title(entry)) for entry in unmatched.values())
    for rule in {**old.house_rules, **new.house_rules}:
        was, now = (rule_text(pack.house_rules.get(rule, tr("as in the book"))) for pack in (old, new))
        if was != now:
            yield f"{labels.get(rule, rule)}: {was} → {now}"


def clashes(packs: Iterable[Pack], games: Games) -> Iterator[str]:
    """For packs in the order in which they apply."""
    labels = _rule_labels(games)
    for (first, ours), (second, theirs) in combinations([(each, _by_name(each, games)) for each in packs], 2):
        entries = [entry_title(each) for key, each in theirs.items() if key in ours and differences(ours[key], each)]
        rules = (key for key, value in second.house_rules.items() if first.house_rules.get(key, value) != value)
        for what in (*entries, *(labels.get(key, key) for key in rules)):
            yield tr(
                "{first} and {second} differ on '{what}'; {second} wins.",
                first=first.title,
                second=second.title,
                what=what,
            )


def noting_needs(pack: Pack, entries: Iterable[Content], others: Iterable[Pack], games: Games) -> Pack:
    """The pack, knowing which `others` have the entries that these of its own refer to."""
    wanted = {(kind, folded(name)) for entry in entries for kind, name in references(entry)}
    wanted -= _by_name(pack, games).keys() if wanted else set()
    needed = []
    for other in sorted(others, key=lambda each: each.name != STARTER):  # the starter pack is in every library
        if wanted and (given := wanted & _by_name(other, games).keys()):
            wanted -= given
            needed.append(other.name)
    return with_chosen(pack, [*chosen_names(pack), *(name for name in needed if name != STARTER)])


def reworked_games(pack: Pack, games: Games) -> list[str]:
    """The ids of those whose rules it changes."""
    changed = {key.partition(".")[0] for key in pack.house_rules}
    return [each for each in games if each in changed]


def choose_pack(document: D, scene: Scene, name: str, chosen: bool) -> D:
    """For a character or a party. Giving a pack up also drops the copies of its rules that came in a file."""
    others = [each for each in chosen_names(document) if folded(each) != folded(name)]
    if chosen:
        return with_chosen(document, [*others, name])
    if len(others) == len(chosen_names(document)):
        return document
    pack = next((each for each in scene.installed_packs() if folded(each.name) == folded(name)), None)
    given = pack.house_rules if pack else {}
    carried = {key: value for key, value in document.carried_rules.items() if given.get(key) != value}
    return with_chosen(document, others).but(carried_rules=carried)


def remove_pack(pack: Pack, scene: Scene, users: Iterable[str]) -> Pack:
    """Characters have copies of its content already. Those whom it reaches are handed its rule values too."""
    _refuse_if_needed(pack, scene)
    for identity in users if pack.house_rules else ():
        if (document := scene.find(identity)) and any(each.id == pack.id for each in scene.packs(document)):
            keys = {rule.key for game in scene.games_of(document) for rule in game.rules}
            values = {key: value for key, value in pack.house_rules.items() if key in keys}
            scene.put(document.but(carried_rules={**document.carried_rules, **values}))
    return pack.but(binned=True)


def _refuse_if_needed(pack: Pack, scene: Scene) -> None:
    others = [each for each in scene.installed_packs() if each.id != pack.id]
    lost = _by_name(pack, scene.games).keys() - {key for each in others for key in _by_name(each, scene.games)}
    for other in others:
        for entry in all_entries(other, scene.games):
            if name := next((name for kind, name in references(entry) if (kind, folded(name)) in lost), ""):
                text = tr(
                    "{name} is used by {entry} in {pack}. Take it out there first.",
                    name=name,
                    entry=entry_title(entry),
                    pack=shown(other.title),
                )
                raise Refusal(text)
