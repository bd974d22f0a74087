"""Uses the time that the disk takes to sync."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import Protocol

# The sync may need the interpreter's lock again before it is under way. Python's usual turn, 5 ms,
# would then hold it up until the work was over.
_SHORT_TURN, _USUAL_TURN = 0.0003, sys.getswitchinterval()
_FIRST_SHARE = 0.2  # the work's beginning is its slowest part

_waiter = ThreadPoolExecutor(1, "disk")


class Work(Protocol):
    """What its caller would do next anyway. It may be asked for never, once or several times."""

    def __call__(self, share: float = 1) -> object:
        """Go on until this much of it is done."""


Meanwhile = Work | None


def beginning(meanwhile: Meanwhile) -> Meanwhile:
    """For the first of two commits, so that the second has work to overlap as well."""
    return (lambda share=1: meanwhile(share * _FIRST_SHARE)) if meanwhile else None


def overlap(sync: Callable[[], object], meanwhile: Meanwhile) -> None:
    """Returns once both are done. `sync` is one call that lets go of the interpreter's lock."""
    if meanwhile is None:
        sync()
        return
    (unbegun := Lock()).acquire()

    def begin() -> None:
        unbegun.release()
        sync()

    synced = _waiter.submit(begin)
    try:
        sys.setswitchinterval(_SHORT_TURN)
        unbegun.acquire()  # or this thread would keep the interpreter, and the sync would wait
        with suppress(Exception):  # its caller meets the same fault, once the commit is safe
            meanwhile()
    finally:
        sys.setswitchinterval(_USUAL_TURN)
        synced.result()
