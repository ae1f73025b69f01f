"""Faults that wait for the next request that they fit."""

from collections import Counter


class Faults:
    """`happened` counts those that met a request."""

    def __init__(self):
        self.happened = Counter()
        self._armed = []

    def arm(self, kind):
        """Arm a fault, unless it is waiting already: a pile of them would all fall on one message."""
        if kind not in self._armed:
            self._armed.append(kind)

    def take(self, *kinds):
        """Give the oldest armed fault among these kinds, if there is one."""
        kind = next((each for each in self._armed if each in kinds), None)
        if kind:
            self._armed.remove(kind)
            self.happened[kind] += 1
        return kind

    def disarm(self):
        self._armed.clear()
