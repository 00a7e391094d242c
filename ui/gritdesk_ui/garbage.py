"""Collects garbage on the window's thread, between events.

Left alone, Python collects on whichever thread happens to allocate, even in the middle of a paint. A Qt object that
is destroyed there takes the process with it.
"""

import gc
import linecache

from PySide6.QtCore import QAbstractEventDispatcher

_YOUNG_OBJECTS = 5000
_YOUNGER_COLLECTIONS = 10
_MOST_CLOSED_PAGES = 2
_closed_pages = 0


def forget_source() -> None:
    """PySide reads the source of every module that is imported, and Python would keep all of it."""
    linecache.clearcache()


def note_closed_page() -> None:
    """What a page leaves behind is old, so only a full collection frees it."""
    global _closed_pages
    _closed_pages += 1


def collect_if_due() -> None:
    global _closed_pages
    forget_source()
    young, middle, old = gc.get_count()
    if _closed_pages >= _MOST_CLOSED_PAGES:
        _closed_pages = 0
        gc.collect()
    elif young > _YOUNG_OBJECTS:
        gc.collect(2 if old >= _YOUNGER_COLLECTIONS else 1 if middle >= _YOUNGER_COLLECTIONS else 0)


def collect_between_events() -> None:
    gc.disable()
    QAbstractEventDispatcher.instance().aboutToBlock.connect(collect_if_due)


def spare_what_is_loaded() -> None:
    """Modules and models live as long as the app, so no later collection need walk through them."""
    gc.freeze()
