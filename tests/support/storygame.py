"""Fitting out a STORYGAME character."""

from gritdesk_rules.actions.abilities import grant
from gritdesk_rules.actions.gear import add_all_gear


def carrying(who, *entries):
    return add_all_gear(who, None, entries)


def knowing(who, *talents):
    for each in talents:
        who = grant(who, None, each)
    return who
