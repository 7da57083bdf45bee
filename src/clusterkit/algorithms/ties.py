"""What counts as a tie, and who wins it.

A lecture says "take the smallest" and leaves ties to the reader. We have to notice them, both to
report them and because rounding must not settle them: in floats, 0.4 - 0.1 is more than 0.3.

>>> ties = Ties(noise=1e-15)
>>> ties.smallest([0.4 - 0.1, 0.5, 0.3])
[0, 2]
>>> ties.pick([0, 2], place=(1,)), ties.choices
(0, {(1,): 0})
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, TypeVar

from .distances import Number, Point, chebyshev

Place = tuple[int, ...]  # where in a run a tie is: (epoch, item), (step,) or (merge,)
Choices = dict[Place, Any]  # the option taken at each tie: a cluster, or a pair of rows
Option = TypeVar("Option")
FORTY_DIGITS = Fraction(1, 10**40)


class Ties:
    """Finds the tied options, picks the "first" or "last" by its `rule`, and notes the choice.

    Two distances tie if they differ by at most a `share` of their size, plus `noise`. The defaults
    suit fractions, whose only error is in the 50th digit of a root.
    """

    def __init__(self, rule: str = "first", share: Number = FORTY_DIGITS, noise: Number = 0):
        self.rule = rule
        self.share = share
        self.noise = noise
        self.choices: Choices = {}  # fill some in beforehand to send a run another way

    def reach(self, distance: Number) -> Number:
        """Return the largest distance that ties with this one."""
        return distance + abs(distance) * self.share + self.noise  # type: ignore[operator]

    def are_tied(self, a: Number, b: Number) -> bool:
        """Say whether two distances are equal, noise aside."""
        return max(a, b) <= self.reach(min(a, b))

    def smallest(self, distances: Sequence[Number]) -> list[int]:
        """Return the position of the smallest distance, and of any that tie with it."""
        limit = self.reach(min(distances))
        return [position for position, distance in enumerate(distances) if distance <= limit]

    def pick(self, options: Sequence[Option], place: Place) -> Option:
        """Return one of some equally good options."""
        if len(options) == 1:
            return options[0]
        by_rule = options[0] if self.rule == "first" else options[-1]
        chosen: Option = self.choices.setdefault(place, by_rule)
        return chosen

    def same(self, these: Sequence[Point], those: Sequence[Point]) -> bool:
        """Say whether two lists of points are equal, noise aside."""
        return all(chebyshev(p, q) <= self.noise for p, q in zip(these, those))
