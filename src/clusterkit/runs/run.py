"""A run of any of the algorithms, and the one function that breaks its ties.

A *place* says where a tie is: (epoch, item) in k-means, (step,) in nearest neighbour and (merge,)
in agglomerative clustering. A *plan* says which way to break the ties at some places.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Reversible, Sequence
from itertools import islice
from typing import Any, Generic, TypeVar

from ..basics.arguments import option
from ..distances.items import Items

Place = tuple[int, ...]
Plan = Mapping[Place, Any]
Option = TypeVar("Option")
Question = TypeVar("Question", bound=tuple[Any, ...])
Decision = TypeVar("Decision")
SameRun = TypeVar("SameRun", bound="Run[Any, Any]")


class TieBreak:
    """Picks the "first" or "last" of equally good options, unless the plan says otherwise."""

    def __init__(self, rule: str, plan: Plan | None = None) -> None:
        self.rule, self._plan = option(rule, "tie_break", ("first", "last")), plan or {}
        self.choices: dict[Place, Any] = {}

    def __call__(self, place: Place, options: Reversible[Option]) -> Option:
        choice, *others = islice(reversed(options) if self.rule == "last" else options, 2)
        if others:
            if place in self._plan and self._plan[place] in options:
                choice = self._plan[place]
            self.choices[place] = choice
        return choice

    def each(self, step: int, options: Iterable[Sequence[int]]) -> Sequence[int]:
        """Pick one cluster for every item."""
        picks = [o[0] if len(o) == 1 else self((step, item), o) for item, o in enumerate(options)]
        return bytes(picks) if max(picks) < 256 else picks  # a large run keeps hundreds of these


class Run(ABC, Generic[Question, Decision]):
    """The decisions that an algorithm's `loop` yields for a question. All else is derived."""

    def __init__(
        self,
        loop: Callable[[Question, TieBreak], Iterable[Decision]],
        question: Question,
        choose: TieBreak,
    ) -> None:
        self._loop, self.question, self.rule = loop, question, choose.rule
        self.items: Items = question[0]
        self.decisions = list(loop(question, choose))
        self.ties = choose.choices

    @abstractmethod
    def tie_options(self, place: Place) -> Iterable[Any]:
        """Work out again what was tied at a place."""

    def again(self: SameRun, plan: Plan, rule: str | None = None) -> SameRun:
        """Run the same loop with the ties broken another way."""
        return type(self)(self._loop, self.question, TieBreak(rule or self.rule, plan))
