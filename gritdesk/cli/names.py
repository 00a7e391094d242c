"""The commands that there are. The window's start reads this too, so it loads nothing else."""

import os

from gritdesk_rules.text.language import term

# Each command's module here, which has `declare(parser)` and `run(options)`, and its line in the help.
COMMANDS = {
    "new": ("new", term("write a legal, named, equipped character as a .grit file")),
    "samples": ("samples", term("write the samples as .grit files")),
    "check": ("check", term("exit 0 if legal, 1 if a rule is broken, 2 if unreadable")),
    "show": ("show", term("print a sheet")),
    "export": ("export", term("write sheets as .pdf, .png, .md or .grit")),
    "blank": ("export", term("write a blank sheet as .pdf, .png or .md")),
    "share": ("share", term("print a share code, to paste into a chat")),
    "odds": ("odds", term("the exact chances of a roll")),
    "library": ("library", term("list, show, import, export or check the library")),
    "forecast": ("forecast", term("how a fight is likely to go")),
}


def is_meant_as_a_command(word: str) -> bool:
    """A bare word that names no file is a command, if perhaps a mistyped one."""
    return word in COMMANDS or (word.replace("-", "").isalnum() and not os.path.lexists(word))
