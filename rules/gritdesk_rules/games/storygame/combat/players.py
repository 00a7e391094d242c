"""Between a stored character and the `Player` that the combat rules change."""

from collections.abc import Callable
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context, PlayContext
from gritdesk_rules.combat.drop_in import LentTrack, lent_track
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import Countdown, Guard, StorygameCharacter, Wound
from gritdesk_rules.games.storygame.state import Player, Timer


def player_of(who: StorygameCharacter, scene: Scene) -> Player:
    return player_with(who, scene, lent_track(who, scene, tables.HIT_SCALE))


def player_with(who: StorygameCharacter, scene: Scene, track: LentTrack | None) -> Player:
    return Player(
        id=who.id,
        name=who.title,
        stats=stats.stats_of(who, scene.rules(who)),
        plot_armor=stats.plot_armor(who),
        grit=who.grit,
        fate=who.fate,
        fades=who.fades,
        flare=Timer(who.flare.turns, who.flare.rounds) if who.flare else None,
        guards={each.against: Timer(each.turns, each.rounds) for each in who.guards},
        uses={each.id: each.uses_left for each in who.abilities if each.uses},
        wounds=[each.duration for each in who.wounds],
        acting=who.acting,
        track=track,
    )


def stored(who: StorygameCharacter, player: Player, scene: Scene) -> StorygameCharacter:
    """The character with the player's state. Only what differs is written, so that their stats stay valid."""
    named = (*who.wounds, *[Wound()] * (len(player.wounds) - len(who.wounds)))
    state: dict[str, Any] = {
        "grit": player.grit,
        "fate": player.fate,
        "fades": player.fades,
        "acting": player.acting,
        "flare": Countdown(**player.flare._asdict()) if player.flare else None,
        "guards": tuple(Guard(against=name, **timer._asdict()) for name, timer in player.guards.items()),
        "wounds": tuple(each.but(duration=left) for each, left in zip(named, player.wounds, strict=True) if left),
        "abilities": tuple(
            row if player.uses.get(row.id, 0) == row.uses_left else row.but(spent=row.uses - player.uses[row.id])
            for row in who.abilities
        ),
    }
    if player.plot_armor != stats.plot_armor(who):
        state |= {"plot_armor": player.plot_armor, "plot_armor_of": stats.max_plot_armor(who)}
    if changes := {field: value for field, value in state.items() if value != getattr(who, field)}:
        who = who.but(**changes)
    return player.track.store(who, scene) if player.track else who


def apply_rule(who: StorygameCharacter, scene: Scene, rule: Callable[[Context, Player], object]) -> StorygameCharacter:
    player = player_of(who, scene)
    rule(PlayContext(scene), player)
    return stored(who, player, scene)
