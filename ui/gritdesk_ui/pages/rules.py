"""The Rules tab: every table value and option, where it comes from, and the way to change it."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.common import reset_house_rule, set_house_rule
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.chosen_packs import chosen_names, has_chosen
from gritdesk_rules.content.packs import choose_pack
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.ruleset import SOURCE_NAMES, TEXT_LIMIT, Rule
from gritdesk_rules.sheet.assembly import rule_text
from gritdesk_rules.text.language import shown, tr, trc
from gritdesk_rules.text.words import folded
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.accessibility.tab_order import bring_focus
from gritdesk_ui.widgets.inputs.controls import Select, button
from gritdesk_ui.widgets.layout import GAP, STRETCH, card, column, row
from gritdesk_ui.widgets.text import Paragraph, no_mnemonic

_TONES = {"rulebook": "muted", "assumed": "warn", "house": "accent"}
_LEGEND = tr(
    "Rulebook: as written. Assumed: the book has the rule but our copy lacks the number. "
    "House: changed by you or a pack."
)


class RulesPage(QWidget):
    def __init__(self, bind: Binder[Any]) -> None:
        super().__init__()
        self._bind = bind
        self._controls: dict[str, QWidget] = {}
        self._games: Select[str] = Select(tr("Game"), letters=22)
        bind.watch(self._game_options, self._games.set_options)
        if members := bind.scene.members(bind.doc):
            self._games.set_value(members[0].game)
        bind.follow(self._games)
        if isinstance(bind.doc, Character):
            reach = tr("Changes apply at once to this character.")
        else:
            reach = tr("Changes apply at once to every member of this party.")
        intro = card(tr("House rules"), Paragraph(f"{reach} {_LEGEND}"), beside=[STRETCH, self._games])
        groups = bind.part(lambda _: self._games.value(), self._groups)
        self.setLayout(column(bind.part(self._packs_to_choose, _pack_switches), intro, groups, STRETCH, gap=GAP))

    def go_to(self, key: str) -> None:
        self._games.set_value(key.partition(".")[0])
        self._bind.refresh()
        control = self._controls[key]
        QTimer.singleShot(0, control, lambda: bring_focus(control))  # once the page is laid out

    def _packs_to_choose(self, document: Document) -> tuple[str, ...]:
        """Those that are not on for everyone and have something for its games, and any that it has chosen."""
        scene = self._bind.scene
        games = {game.id for game in scene.games_of(document)}
        offered = (
            pack.name
            for pack in scene.installed_packs()
            if not pack.enabled and any(key.partition(".")[0] in games for key in (*pack.house_rules, *pack.content))
        )
        return tuple(sorted({folded(name): name for name in (*chosen_names(document), *offered)}.values(), key=folded))

    def _game_options(self, document: Document) -> list[tuple[str, str]]:
        return [(game.name, game.id) for game in self._bind.scene.games_of(document)]

    def _groups(self, bind: Binder[Any], game: str) -> QLayout:
        groups: dict[str, list[QLayout]] = {}
        for rule in bind.scene.games[game].rules:
            line = _RuleLine(bind, rule)
            self._controls[rule.key] = line.control()
            groups.setdefault(rule.group, []).append(line.around(self._controls[rule.key]))
        return column(*(card(name, *lines, gap=3) for name, lines in groups.items()), gap=GAP)


def _pack_switches(bind: Binder[Any], names: tuple[str, ...]) -> QWidget | None:
    if not names:
        return None
    if isinstance(bind.doc, Character):
        hint = tr("A pack that is ticked here gives this character its rules and its content.")
    else:
        hint = tr("A pack that is ticked here gives every member of this party its rules and its content.")
    return card(tr("Packs"), Paragraph(hint), *(_pack_switch(bind, name) for name in names), gap=3)


def _pack_switch(bind: Binder[Any], name: str) -> QLayout:
    def through_the_party(document: Document) -> bool:
        party = bind.scene.party_of(document)
        return bool(party and has_chosen(party, name))

    def is_on(document: Document) -> bool:
        return has_chosen(document, name) or through_the_party(document)

    def remark(document: Document) -> str:
        if through_the_party(document):
            return tr("Chosen for the whole party.")
        is_installed = any(folded(each.name) == folded(name) for each in bind.scene.installed_packs())
        return "" if is_installed else tr("It is not in this library.")

    def store(document: Document, scene: Scene, chosen: bool) -> Document:
        return choose_pack(document, scene, name, chosen)

    switch = fields.switch(bind, no_mnemonic(shown(name)), is_on, store, name=tr("Use {pack}", pack=shown(name)))
    bind.watch(through_the_party, switch.setDisabled)
    return row(switch, bind.label(remark, tone="muted"), STRETCH, gap=12)


def rule_control(bind: Binder[Any], rule: Rule[Any]) -> QWidget:
    return _RuleLine(bind, rule).control()


class _RuleLine:
    def __init__(self, bind: Binder[Any], rule: Rule[Any]) -> None:
        self._bind = bind
        self._rule = rule

    def control(self) -> QWidget:
        bind = self._bind
        rule = self._rule
        if isinstance(rule.default, bool):
            return fields.switch(bind, "", self._value, self._store, name=rule.label)
        if isinstance(rule.default, int):
            return fields.number(bind, rule.label, self._value, self._store, rule.low, rule.high)
        if rule.choices:
            options = [(shown(each), each) for each in rule.choices]
            return fields.choice(bind, rule.label, options, self._value, self._store, letters=9)
        return fields.checked_text(bind, rule.label, self._value, self._store, limit=TEXT_LIMIT)

    def around(self, control: QWidget) -> QLayout:
        """The control, with its label, its source and the way back."""
        bind = self._bind
        rule = self._rule
        source = bind.label(self._origin, "tag")
        source.setFixedWidth(theme.px(90))
        bind.watch(lambda _: _TONES[bind.rules.source(rule)], source.set_tone)
        tip = tr("Go back to {value} ({source}).", value=rule_text(rule.default), source=SOURCE_NAMES[rule.source])
        reset = button(tr("Reset"), look="quiet", name=tr("Reset {rule}", rule=rule.label), tip=tip)
        bind.watch(lambda each: rule.key in each.house_rules or rule.key in each.carried_rules, reset.setEnabled)
        bind.on_click(reset, tr("Reset a rule"), self._reset)
        is_text = isinstance(rule.default, str) and not rule.choices
        return row((Paragraph(rule.label, "body", "text"), 2), (control, 3 if is_text else 0), source, reset, gap=8)

    def _value(self, _: Document) -> Any:
        return self._bind.rules[self._rule]

    def _origin(self, document: Document) -> str:
        party = self._bind.scene.party_of(document)
        if party and self._rule.key in party.house_rules:
            return trc("source of a rule", "house (party)")
        return SOURCE_NAMES[self._bind.rules.source(self._rule)]

    def _store(self, document: Document, scene: Scene, value: object) -> Document:
        return set_house_rule(document, scene, self._rule, value)

    def _reset(self, document: Document, scene: Scene) -> Document:
        return reset_house_rule(document, scene, self._rule)
