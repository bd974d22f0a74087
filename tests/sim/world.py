"""Virtual time, and a network that delays, repeats, drops and cuts."""

import heapq
from collections import Counter
from itertools import count
from random import Random


class World:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.now = 0.0
        self.faults = Counter()
        self._sides = {}
        self._events, self._order = [], count()
        # Each seed has weather of its own, so that some are calm and some hardly playable.
        self.rates = {
            "delay": self.rng.choice([0, 0.02, 0.1]),
            "repeat": self.rng.choice([0, 0.1, 0.4]),
            "drop": self.rng.choice([0, 0.005, 0.03]),
            "cut": self.rng.choice([0, 0.005, 0.02]),
            "kill": self.rng.choice([0, 0.003, 0.015]),
            "sleep": self.rng.choice([0, 0, 0.01]),
        }

    def clock(self):
        return self.now

    def strikes(self, fault, times=1):
        struck = self.rng.random() < self.rates[fault] * times
        self.faults[fault] += struck
        return struck

    def split(self, machines, fault):
        """These can then reach each other alone."""
        self.faults[fault] += 1
        self._sides |= dict.fromkeys(machines, object())

    def heal(self):
        self._sides = {}

    def joins(self, one, other):
        return self._sides.get(one) is self._sides.get(other)

    def at(self, time, event, *arguments):
        heapq.heappush(self._events, (max(time, self.now), next(self._order), event, arguments))

    def later(self, seconds, event, *arguments):
        self.at(self.now + seconds, event, *arguments)

    def step(self):
        self.now, _, event, arguments = heapq.heappop(self._events)
        event(*arguments)


class Link:
    """One connection. As in TCP, frames keep their order, and once one is lost all later ones are.

    Each end finds out about the loss in its own time.
    """

    def __init__(self, world, host, guest):
        self.world, self.host, self.guest = world, host, guest
        self.connection = None  # the hub's end
        self.broken = False
        self._clear_at = {"up": 0, "down": 0}
        self._views = 0

    def up(self, frame):
        if self._carry("up", self.host.receive, self, frame) and self.world.strikes("repeat"):
            copy_at = self._clear_at["up"] + self.world.rng.choice([0.001, 0.5, 6])
            self.world.at(copy_at, self._arrive, self.host.receive_again, (self, frame))

    # The hub's wire
    def send(self, frame):
        self._carry("down", self.guest.receive, self, self.host.sending(self, frame))

    def show(self, packed):
        view = self.host.sending(self, packed.frame())
        self._views += 1
        self._carry("down", self._show, self._views, view)

    def close(self):
        self.world.at(self._clear_at["down"], self.break_off, 0)

    def break_off(self, unnoticed):
        if not self.broken:
            self.broken = True
            self.world.later(self.world.rng.uniform(0, unnoticed), self.guest.lost, self)
            self.world.later(self.world.rng.uniform(0, unnoticed), self.host.lost, self)

    def _show(self, number, view):
        """A reader that is behind may be given only the latest view, bar its first."""
        if number in (1, self._views) or self.world.rng.random() < 0.5:
            self.guest.receive(self, view)

    def _carry(self, way, deliver, *arguments):
        world = self.world
        if not self.broken and world.strikes("drop"):
            self.break_off(unnoticed=4)
        if self.broken:
            return False
        lag = world.rng.uniform(0.2, 4) if world.strikes("delay") else world.rng.uniform(0, 0.02)
        self._clear_at[way] = max(self._clear_at[way], world.now + lag)
        world.at(self._clear_at[way], self._arrive, deliver, arguments)
        if world.strikes("cut"):
            world.later(world.rng.uniform(0, 0.05), self.break_off, 0.1)
        return True

    def _arrive(self, deliver, arguments):
        if not self.broken:
            deliver(*arguments)
