"""The rules page: enough to play from paper, with the numbers that are in force."""

from collections.abc import Iterator

from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.track import GREEN, after_dice
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived
from gritdesk_rules.sheet.blocks import Section, Term
from gritdesk_rules.sheet.sections import rules_section
from gritdesk_rules.text.language import shown, tr, trc, trn


def rules_sections(rules: Ruleset, ignored: Derived | None = None) -> Iterator[Section]:
    yield rules_section("hits", tr("Taking a hit"), *_hits(ignored))
    yield rules_section("poison", tr("Poison"), *poisons(rules))
    yield rules_section("spending", tr("Spending Grit"), *_pool(rules), *spending(rules))
    yield rules_section("regaining", tr("Regaining Grit"), *_regaining(rules))


def _hits(ignored: Derived | None) -> Iterator[Term]:
    yield Term(tr("Damage"), tr("The GM rolls 1d6 for a Light hit, 2d6 for a Heavy one, and 3d6 for a Brutal one."))
    yield Term(
        tr("Ignoring"),
        tr("First set aside the dice that your class ignores."),
        f"{ignored.working}." if ignored else "",
    )
    yield Term(tr("Surprise"), tr("If you were caught unawares and any die is left, add a 6."))
    yield Term(tr("Sixes"), tr("Each 6 drops you one state, and wipes your checks."))
    yield Term(
        trc("on the track", "Checks"),
        tr("Every other die then marks a check. The third drops you one state, and the rest are marked there."),
    )
    rung, checks = after_dice(GREEN, 2, (4, 6, 2), ignored.value if ignored else 0)
    yield Term(
        tr("An example"),
        tr(
            "You are at Green with two checks, and a Brutal hit rolls 4, 6 and 2. The 6 comes first: Yellow, with none."
        ),
        tr("With your class, you end at {place}.", place=Track().at(rung, checks).place) if ignored else "",
        rare=True,
    )


def _pool(rules: Ruleset) -> Iterator[Term]:
    yield Term(
        tr("The pool"),
        tr(
            "Each member gives their level + {base}, and it holds at least {least}. Anyone may spend it at any time, "
            "except between a hit and its damage dice.",
            base=rules[tables.CONTRIBUTION],
            least=rules[tables.MIN_POOL],
        ),
    )


def spending(rules: Ruleset) -> tuple[Term, Term, Term]:
    return (
        Term(tr("Erase"), tr("{cost} Grit erases one check.", cost=rules[tables.ERASE])),
        Term(tr("Raise"), tr("{cost} Grit lifts you one state, with no checks.", cost=rules[tables.RAISE])),
        Term(
            tr("Prevent death"),
            tr(
                "Before the round ends, {cost} Grit brings the dying back to Red with no checks. After that, the host "
                "game's death saves decide.",
                cost=rules[tables.PREVENT],
            ),
        ),
    )


def poisons(rules: Ruleset) -> tuple[Term, ...]:
    cap = tr("If you are above a poison's limit, you fall to it, with no checks.")
    if rules[tables.POISON_ONLY_LIMITS]:
        cap = tr("A poison drops no state. It only limits your recovery.")
    weak = trn(
        "You cannot rise above Yellow for {count} real minute.",
        "You cannot rise above Yellow for {count} real minutes.",
        rules[tables.WEAK_MINUTES],
    )
    return (
        Term(tr("Weak poison"), weak),
        Term(tr("Strong poison"), tr("You cannot rise above Orange until you have an antivenom.")),
        Term(tr("The limit"), cap),
    )


def _regaining(rules: Ruleset) -> Iterator[Term]:
    amounts = "; ".join(f"{shown(name)} {rules[rule]}" for name, rule in tables.HEALING.items())
    yield Term(tr("Healing"), tr("It feeds the pool, up to its maximum: {amounts}.", amounts=amounts))
    yield Term(tr("Story beats"), tr("Sleep gives nothing back. The GM refills the pool when the story has earned it."))
    yield Term(
        tr("Smoke 'em if you got 'em"),
        tr("It is the GM's promise that the pool will be full at the end of the scene. Spend what is left."),
        rare=True,
    )
    yield Term(
        tr("Splitting up"),
        tr("If you part by choice, you still share the pool. If you are forced apart, divide it by what each gave."),
        rare=True,
    )
