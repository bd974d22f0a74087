"""Uses the time that the disk takes to sync."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import Protocol

# The sync may need the interpreter's lock again before it is under way. Python's usual turn, 5 ms,
# would then hold it up until the work was over.
_SHORT_TURN, _USUAL_TURN = 0.0003, sys.getswitchinterval()
_FIRST_SHARE = 0.2  # the work's beginning is its slowest part

Sync = Callable[[], object]
_News = SimpleQueue[BaseException | None]


class Work(Protocol):
    """What its caller would do next anyway. It may be asked for never, once or several times."""

    def __call__(self, share: float = 1) -> object:
        """Go on until this much of it is done."""


Meanwhile = Work | None


def beginning(meanwhile: Meanwhile) -> Meanwhile:
    """For the first of two commits, so that the second has work to overlap as well."""
    return (lambda share=1: meanwhile(share * _FIRST_SHARE)) if meanwhile else None


def overlap(sync: Sync, meanwhile: Meanwhile) -> None:
    """Returns once both are done. `sync` is one call that lets go of the interpreter's lock."""
    if meanwhile is None:
        sync()
        return
    news: _News = SimpleQueue()
    _waiter(os.getpid()).put((sync, news))
    news.get()  # that it has begun, or this thread would keep the interpreter from it
    try:
        sys.setswitchinterval(_SHORT_TURN)
        with suppress(Exception):  # its caller meets the same fault, once the commit is safe
            meanwhile()
    finally:
        sys.setswitchinterval(_USUAL_TURN)
        if failure := news.get():
            raise failure


@cache
def _waiter(_process: int) -> SimpleQueue[tuple[Sync, _News]]:
    """A thread for each process. An executor's futures would slow every commit."""
    syncs: SimpleQueue[tuple[Sync, _News]] = SimpleQueue()

    def run(sync: Sync, news: _News) -> None:
        news.put(None)
        try:
            sync()
        except BaseException as failure:
            news.put(failure)
        else:
            news.put(None)

    def serve() -> None:
        while True:
            run(*syncs.get())

    Thread(target=serve, name="disk", daemon=True).start()
    return syncs
