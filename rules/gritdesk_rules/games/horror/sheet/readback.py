"""Reading a filled sheet back: a survivor's, the track on a host's, and a party's pool."""

from dataclasses import replace
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import numbers, pool
from gritdesk_rules.games.horror.character import STATES, HorrorCharacter, effects_on, has_track
from gritdesk_rules.games.horror.combat import play, poison
from gritdesk_rules.games.horror.content import Calling, HostNumber, Poison
from gritdesk_rules.games.horror.sheet.sections import GEAR
from gritdesk_rules.games.horror.track import track_of
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.readback.fields import Field, amount, number, plain
from gritdesk_rules.sheet.readback.form import Form, stored
from gritdesk_rules.sheet.readback.row_listing import RowListing
from gritdesk_rules.sheet.readback.rows import Listing
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import signed

_ON_A_HOST = "track."
_MOST = 999_999


def read(form: Form[HorrorCharacter]) -> None:
    form.read_entry("calling", Calling, play.set_calling)
    form.read("host", stored, "host")
    RowListing[HorrorCharacter](GEAR).read(form)
    _Numbers().read(form)


def read_addons(form: Form[Any]) -> None:
    document = form.document
    if isinstance(document, Party):
        _read_shares(form)
        return
    prefix = "" if isinstance(document, HorrorCharacter) else _ON_A_HOST
    if form.is_new and f"{_ON_A_HOST}state" in form.fields:
        form.do(play.switch, True)
    if has_track(form.document):
        _read_track(form, prefix)
        if field := form.take(f"{prefix}grit"):
            _read_points(form, field, pool.share_index(form.document, form.scene))
        form.derived(f"{prefix}max_grit", f"{prefix}faces.*")


def _read_track(form: Form[Character], prefix: str) -> None:
    """Cures come before the state, and doses after it, since poison holds a character down."""
    kinds: tuple[Poison, ...] = ("weak", "strong")
    poisons = [(kind, field) for kind in kinds if (field := form.news(f"{prefix}poison.{kind}"))]
    for kind in (kind for kind, field in poisons if not field.now):
        form.do(poison.end_weak_poison if kind == "weak" else poison.give_antivenom)
    _read_state(form, prefix)
    for kind in (kind for kind, field in poisons if field.now):
        form.do(poison.poison_one, kind)
        if kind == "weak":  # nobody knows when it was ticked
            form.do(poison.set_paused, True)


def _read_state(form: Form[Character], prefix: str) -> None:
    """The ringed state, or a worse one that has new checks. Players seldom rub out those that they leave behind."""
    rows = f"{prefix}cards" if form.on_cards else f"{prefix}checks"
    ring = form.take(f"{prefix}state")
    marked = {rung: field for rung, state in enumerate(STATES) if (field := form.take_boxes(f"{rows}.{state}"))}
    rungs = [rung for rung, field in marked.items() if int(field.now) > int(field.was)]
    if not (field := ring or next(reversed(marked.values()), None)) or (form.on_cards and not rungs):
        return
    if (ringed := form.fields.get(f"{prefix}state")) and ringed.now in STATES:
        rungs.append(STATES.index(ringed.now))
    rung = max(rungs, default=track_of(form.document, form.scene).rung)
    with form.placing(field):
        form.do(play.correct, rung, sum(bool(each.now) for each in form.boxes(f"{rows}.{STATES[rung]}").values()))


def _read_shares(form: Form[Party]) -> None:
    for index, share in enumerate(pool.shares(form.document, form.scene)):
        if field := form.take(f"shares.{index}.points") or form.take("grit"):
            _read_points(form, field, index)
        if spent := form.take_boxes(f"spent.{index}"):
            _read_points(form, replace(spent, now=str(share.ceiling - int(spent.now))), index)
    form.derived("max_grit", "shares.*.ceiling", "givers.*")


def _read_points(form: Form[Any], field: Field, index: int) -> None:
    """A pool is on the party's sheet twice, and on each member's. The first mark counts."""
    group: Document = form.scene.group_of(form.document)
    with form.placing(field):
        points = amount(field.now, 0, pool.shares(group, form.scene)[index].ceiling)
        if (first := form.pools.setdefault(f"{group.id}.{index}", points)) != points:
            raise Refusal(tr("another mark leaves {points} in this pool", points=first))
        if points != pool.shares(group, form.scene)[index].points:
            form.do(pool.set_points, points, index)


class _Numbers(Listing[HorrorCharacter]):
    key = "numbers"
    model = HostNumber

    def title_of(self, cells: dict[str, Field]) -> Field | None:
        """A number that had its name when it was printed has that as its label."""
        label = cells["value"].label
        return cells.get("name") or Field(label, "", label, is_marked=True)

    def write_value(self, survivor: HorrorCharacter, scene: Scene, field: Field, index: int) -> HorrorCharacter:
        """Less what effects add to it on the sheet."""
        trial = numbers.set_number(survivor, scene, field.now, index)
        if not field.was or not numbers.number_tile(trial, trial.numbers[index]).derived:
            return trial
        typed = plain(field.now).rstrip(" %")
        value = number(typed, -_MOST, _MOST) - effects_on(survivor).bonus(survivor.numbers[index].name)
        text = signed(value) if typed.startswith(("+", "-")) else str(value)
        return numbers.set_number(survivor, scene, text + plain(field.now).removeprefix(typed), index)
