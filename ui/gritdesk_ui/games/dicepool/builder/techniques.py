"""The Abilities step: the map of techniques, beside the one that is picked on it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import stats, tables
from gritdesk_rules.games.dicepool.attributes import either_pair, pool_text, shown_pair, tier
from gritdesk_rules.games.dicepool.build import building, planning
from gritdesk_rules.games.dicepool.build.planning import Prospect
from gritdesk_rules.games.dicepool.build.requirements import Reach, ledger
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import folded
from gritdesk_ui.binding import pickers
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.builder.cards import choices
from gritdesk_ui.games.dicepool.builder.technique_detail import TechniqueDetail
from gritdesk_ui.games.dicepool.builder.technique_map import Row, TechniqueMap
from gritdesk_ui.games.dicepool.options import own_options
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.layout import GAP, column, row

_READY = -1
_KNOWN = 0
_OUTSIDE_COMBAT = 5  # the groups between are the tiers
_GROUPS = {
    _READY: (tr("Ready to learn"), ""),
    _KNOWN: (tr("Learned"), ""),
    1: (tr("Tier 1"), tr("Body + Body")),
    2: (tr("Tier 2"), tr("Body + Mind or Charisma")),
    3: (tr("Tier 3"), tr("Body + a setting's Essence")),
    4: (tr("Tier 4"), tr("with the GM's permission")),
    _OUTSIDE_COMBAT: (tr("Outside combat"), ""),
}
_LOCKS = {
    Reach.NEEDS_ORIGIN: tr("needs a gift"),
    Reach.NEEDS_SETTING: tr("other setting"),
    Reach.OUT_OF_REACH: tr("out of reach"),
}


class TechniquesStep(QWidget):
    def __init__(self, bind: Binder[DicepoolCharacter]) -> None:
        super().__init__()
        self._bind = bind
        self._wanted = bind.doc.plan.name if bind.doc.plan else ""
        self._prospects = bind.once(lambda hero: planning.prospects(hero, bind.scene))
        self._rows = bind.once(self._all_rows)
        self._search = line_edit(tr("Search: {list}", list=tr("Techniques")), placeholder=tr("Search"))
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(bind.refresh)
        self._map = TechniqueMap(bind.doc.game)
        self._map.chosen.connect(self._choose)
        bind.watch(self._rows, self._map.show_rows)
        bind.watch(lambda hero: (self._current(hero).technique.name, self._rows(hero)), self._mark)
        write = button(tr("+ Write your own"), self._write, look="quiet", name=tr("Write your own: technique"))
        standing = bind.paragraph(self._standing, "body", "text")
        standing.reserve(2)
        left = column(row((self._search, 1), write), (self._map, 1), gap=2)
        detail = TechniqueDetail(bind, bind.once(self._current))
        self.setLayout(column(standing, choices(bind, Technique), (row((left, 8), (detail, 5), gap=GAP), 1), gap=4))

    def _standing(self, hero: DicepoolCharacter) -> str:
        prospects = self._prospects(hero)
        what = tr("A technique lets you roll a new pair of attributes, and later adds tricks. Each level has one pick.")
        if ready := sum(each.within_reach for each in prospects):
            now = trn("You can learn {count} of them now.", "You can learn any of {count} now.", ready)
        elif levels := [each.way.level for each in prospects if each.way and each.way.reach == Reach.LATER]:
            now = tr("The next is in reach at level {level}: plan for one now, or come back then.", level=min(levels))
        else:
            now = tr("No further rank is in reach.")
        return f"{what} {now}"

    def _current(self, hero: DicepoolCharacter) -> Prospect:
        """It stays the one shown while learning it moves its row."""
        by_name = {each.technique.name: each for each in self._prospects(hero)}
        listed = [each.key for each in self._rows(hero) if each.key]
        if self._wanted not in (listed or by_name):
            self._wanted = next(iter(listed or by_name))
        return by_name[self._wanted]

    def _mark(self, state: tuple[str, list[Row]]) -> None:
        self._map.mark(state[0])

    def _choose(self, name: str) -> None:
        self._wanted = name
        self._bind.refresh()

    def _write(self) -> None:
        pickers.write_own(self._bind, self, Technique, None, self._written, own_options)

    def _written(self, hero: DicepoolCharacter, scene: Scene, technique: Technique) -> DicepoolCharacter:
        self._wanted = technique.name
        return building.revise_technique(hero, scene, technique, technique.name)

    def _matches(self, technique: Technique) -> bool:
        text = f"{technique.shown_name} {technique.shown_description} {either_pair(technique.pairs)}".casefold()
        return all(word in text for word in folded(self._search.text()).split())

    def _all_rows(self, hero: DicepoolCharacter) -> list[Row]:
        groups = defaultdict(list)
        for each in self._prospects(hero):
            if not self._search.text() or self._matches(each.technique):
                groups[_group_of(each)].append(self._row(hero, each))
        needs = tuple(pool_text(self._bind.rules[rule]) for rule in tables.RANK_NEEDS.values())
        rows: list[Row] = []
        for group in sorted(groups):
            rows += (Row(*_GROUPS[group], tone="good" if group == _READY else "text", columns=needs), *groups[group])
        return rows or [Row(tr("Nothing matches."))]

    def _row(self, hero: DicepoolCharacter, prospect: Prospect) -> Row:
        technique, rank, way = prospect
        by_level, _, needs = ledger(hero, self._bind.rules)
        scores = by_level[-1]
        pair = way.pair if way else max(technique.pairs, key=partial(stats.pair_sum, scores))
        planned = hero.plan is not None and hero.plan.name == technique.name
        status, tone = (tr("your plan"), "accent") if planned and not prospect.within_reach else _status(prospect)
        return Row(
            technique.shown_name,
            shown_pair(pair),
            technique.name,
            rank,
            _progress(stats.pair_sum(scores, pair), needs.values()),
            prospect.within_reach,
            status,
            tone,
            f"{tr('Rank {rank}', rank=rank)}. {way.advice if way else ''}".strip(),
        )


def _progress(total: int, needs: Iterable[int | None]) -> float:
    """A rank that no sum reaches ends the track."""
    stops = [0, *(need for need in needs if need is not None)]
    for passed, (low, high) in enumerate(pairwise(stops)):
        if total < high:
            return passed + (total - low) / (high - low)
    return len(stops) - 1


def _group_of(prospect: Prospect) -> int:
    if prospect.way and prospect.way.reach == Reach.READY:
        return _READY
    if prospect.rank:
        return _KNOWN
    return min(map(tier, prospect.technique.pairs)) if prospect.technique.combat else _OUTSIDE_COMBAT


def _status(prospect: Prospect) -> tuple[str, str]:
    if not (way := prospect.way):
        return tr("mastered"), "muted"
    if way.reach == Reach.READY:
        return tr("learn now"), "good"
    if way.reach == Reach.AFFORDABLE:
        return trn("for {count} point", "for {count} points", way.missing), "good"
    return _LOCKS.get(way.reach) or tr("at level {level}", level=way.level), "muted"
