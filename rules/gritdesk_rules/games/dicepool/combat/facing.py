"""Whom a character faces on their own sheet: a stranger, of whom the GM tells, or a foe whose numbers are given."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool.character import MAX_EXHAUSTION, MAX_OPPONENT_POOL, DicepoolCharacter, Foe, Stranger
from gritdesk_rules.games.dicepool.combat.characters import as_fighter, stored_with_track
from gritdesk_rules.games.dicepool.combat.opponents import bare_fighter
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.games.dicepool.combat.tokens import token_key, with_token
from gritdesk_rules.games.dicepool.gear import die_name
from gritdesk_rules.games.dicepool.tables import CHAIN
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded

_DICE = tuple(reversed(CHAIN))
_MOST_STRANGERS = 40


class Facing:
    """The character and that opponent as fighters, and the way back into the character."""

    def __init__(self, hero: DicepoolCharacter, scene: Scene, with_foe: bool) -> None:
        self._hero = hero
        self._scene = scene
        self.is_known = with_foe and hero.foe.pool > 0
        self.opponent: Stranger = hero.foe if self.is_known else hero.stranger
        self.own = as_fighter(hero, scene)
        identity = f"{hero.id}.foe"
        pool = hero.foe.pool if self.is_known else MAX_EXHAUSTION
        self.other = bare_fighter(
            self.opponent.title, pool, self.opponent.weapon or 0, self.opponent.armor or 0, identity
        )
        self.other.is_stranger = not self.is_known
        if self.is_known:
            self.other.exhaustion = hero.foe.exhaustion
            self.other.feinted = hero.foe.feinted
        self.own.tokens = (identity,) if holds_token(hero, scene, True, with_foe) else ()
        self.other.tokens = (hero.id,) if holds_token(hero, scene, False, with_foe) else ()

    def learn_weapon(self) -> None:
        """Asks, unless the GM has told it before in this fight."""
        if self.opponent.weapon is None:
            options = [die_name(size) if size else tr("No weapon") for size in _DICE]
            named = tr("{name} lands a hit. What is their weapon's die?", name=self.opponent.title)
            prompt = named if self.opponent.name else tr("You are hit. What is their weapon's die?")
            self.other.weapon = _DICE[self._scene.choose(prompt, options)]
            self.opponent = self.opponent.but(weapon=self.other.weapon)

    def learn_armor(self) -> bool:
        """As `learn_weapon`, but the GM may keep it secret and work the hit out. Says whether it is known."""
        if self.opponent.armor is None and not self.opponent.armor_is_secret:
            options = [die_name(size) if size else tr("No armor") for size in _DICE]
            named = tr("You hit {name}. What is their armor's die?", name=self.opponent.title)
            prompt = named if self.opponent.name else tr("You hit. What is their armor's die?")
            choice = self._scene.choose(prompt, [*options, tr("The GM knows")])
            if choice == len(options):
                self.opponent = self.opponent.but(armor_is_secret=True)
            else:
                self.other.armor = _DICE[choice]
                self.opponent = self.opponent.but(armor=self.other.armor)
        return self.opponent.armor is not None

    def store(self) -> DicepoolCharacter:
        hero = self._hero
        scene = self._scene
        other = self.other
        self.own.tokens = with_token(hero.tokens, self.opponent.key, bool(self.own.tokens), hero, scene)
        marked_by = with_token(hero.marked_by, self.opponent.key, bool(other.tokens), hero, scene)
        hero = stored_with_track(hero, scene, self.own).but(marked_by=marked_by)
        if self.is_known:
            state = {"exhaustion": other.exhaustion, "feinted": other.feinted}
            return hero.but(foe=hero.foe.but(weapon=other.weapon, armor=other.armor, **state))
        stranger = self.opponent.but(weapon=0) if other.disarmed else self.opponent
        return hero if stranger == hero.stranger else hero.but(strangers=(*hero.strangers[:-1], stranger))


def turn_to(hero: DicepoolCharacter, scene: Scene, name: str) -> DicepoolCharacter:
    """Another stranger of this fight, with whatever the GM has told of them."""
    name = " ".join(name.split())
    met = next((each for each in hero.strangers if folded(each.name) == folded(name)), Stranger(name=name))
    others = [each for each in hero.strangers if each is not met]
    return hero.but(strangers=(*others[-_MOST_STRANGERS:], met))


def change_stranger(hero: DicepoolCharacter, scene: Scene, size: int | None, kind: str) -> DicepoolCharacter:
    return hero.but(strangers=(*hero.strangers[:-1], hero.stranger.but(**{kind: size})))


def change_foe(hero: DicepoolCharacter, scene: Scene, value: object, field: str) -> DicepoolCharacter:
    return hero.but(foe=hero.foe.but(**{field: value}))


def face(hero: DicepoolCharacter, scene: Scene, opponent: Opponent) -> DicepoolCharacter:
    """A fresh opponent from a pack: its pool and gear. Its rank and effects count only in an encounter."""
    pool = min(opponent.dice, MAX_OPPONENT_POOL)
    return hero.but(foe=Foe(name=opponent.name, pool=pool, weapon=opponent.weapon, armor=opponent.armor))


def next_foe(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
    """Another of the same kind, in the same fight."""
    hero = set_token(set_token(hero, scene, False, own=True, with_foe=True), scene, False, own=False, with_foe=True)
    return hero.but(foe=hero.foe.but(exhaustion=0, feinted=0))


def opponent_key(hero: DicepoolCharacter, with_foe: bool) -> str:
    return (hero.foe if with_foe and hero.foe.pool else hero.stranger).key


def holds_token(hero: DicepoolCharacter, scene: Scene, own: bool, with_foe: bool) -> bool:
    """The character's against the opponent, or else the opponent's against the character."""
    if not (tokens := hero.tokens if own else hero.marked_by):
        return False
    key = token_key(opponent_key(hero, with_foe), hero, scene)
    return any(token_key(each, hero, scene) == key for each in tokens)


def set_token(hero: DicepoolCharacter, scene: Scene, held: bool, own: bool, with_foe: bool) -> DicepoolCharacter:
    """A correction, or a token passed by an ally."""
    field = "tokens" if own else "marked_by"
    return hero.but(**{field: with_token(getattr(hero, field), opponent_key(hero, with_foe), held, hero, scene)})
