"""One result, and what the benchmarks share."""

import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct


class Figure(Struct, frozen=True):
    name: str
    ours: float
    baseline: float
    against: str
    unit: str
    target: float | None = None  # the most that ours may be, in baselines

    def __str__(self) -> str:
        ratio = self.ours / self.baseline
        line = f"{self.name:19}{self.ours:9.4g} {self.unit:6}{ratio:6.3f} × {self.baseline:.4g}"
        if self.target is None:
            return f"{line} ({self.against})"
        verdict = "within" if ratio <= self.target else "OVER"
        return f"{line} ({self.against}), {verdict} {self.target} ×"


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[int(len(samples) * share)]


@contextmanager
def running(module: str, *arguments: object) -> Iterator[Iterator[str]]:
    """The lines that a module prints, in a process that ends with the block."""
    with _process(module, *arguments) as process:
        assert process.stdout
        yield process.stdout


@contextmanager
def serving(data: Path, *options: object) -> Iterator[tuple[int, int]]:
    """The process id and the port of a `serve`."""
    serve = ("serve", "--json", "--bind", "127.0.0.1", "--port", 0, "--data-dir", data)
    with _process("desktop", *serve, *options) as process:
        assert process.stdout
        yield process.pid, json.loads(next(process.stdout))["port"]


@contextmanager
def _process(module: str, *arguments: object) -> Iterator[subprocess.Popen[str]]:
    command = [sys.executable, "-P", "-m", module, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()
