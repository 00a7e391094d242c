"""Fitting out a STORYGAME character."""

from gritdesk_rules.actions.abilities import grant
from gritdesk_rules.actions.gear import add_gear


def carrying(who, *entries):
    for each in entries:
        who = add_gear(who, None, each)
    return who


def knowing(who, *talents):
    for each in talents:
        who = grant(who, None, each)
    return who
