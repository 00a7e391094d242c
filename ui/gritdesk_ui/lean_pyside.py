"""Imports PySide without two of its habits, which together take a fifth of the app's start.

It compiles its support for signatures from source at every import, though only a programmer's error needs that. And
it reads and keeps the source of every module imported after it, for a `__feature__` switch that GritDesk never uses.
If a later PySide names these parts otherwise, it is simply imported in full.
"""

import builtins
from typing import Any

# Not "mapping": PySide reads its names from C, and aborts if they are missing.
_POSTPONED = tuple(
    f"shibokensupport/signature/{name}.py"
    for name in ("errorhandler", "layout", "parser", "lib/enum_sig", "lib/pyi_generator")
)
_LOADS_WHEN_USED = """
def __getattr__(name):
    import sys
    del globals()["__getattr__"]
    exec(compile({source!r}, {file!r}, "exec"), globals())
    return getattr(sys.modules[__name__], name)
"""
_compile = compile


def _compile_or_postpone(source: Any, filename: Any, *arguments: Any, **options: Any) -> Any:
    if filename in _POSTPONED:
        source = _LOADS_WHEN_USED.format(source=source, file=filename)
    return _compile(source, filename, *arguments, **options)


def import_pyside() -> None:
    plain_import = builtins.__import__
    builtins.compile = _compile_or_postpone
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.compile = _compile
        builtins.__import__ = plain_import
