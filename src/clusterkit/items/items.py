"""What points and a matrix have in common: items with names, and distances between them.

An *item* is a position in the input, so equal points stay separate. Its *name* is what users see,
and its *label* is the name as it prints.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from reprlib import repr as quoted

from ..algorithms.distances import Number, NumberRows
from ..printing.words import abridged, label
from .arguments import Name
from .precision import Precision


class NotAnItemError(ValueError):
    """No item has some name."""


class Items(ABC):
    """`count` things to cluster: `Points`, or the rows of a `Matrix`."""

    count: int
    names: Sequence[Name]
    numbers: NumberRows  # the columns of coordinates, or the rows of distances
    precision: Precision
    measure: str  # how distances are measured, as in "Euclidean distance"
    by_value = False  # whether each item's name is its point
    named_by = ""  # the column of numbers that names the items, if there is one
    frame_index: Sequence[object] = ()  # the index of the pandas frame that they came from
    were_similarities = False  # whether each distance is 1 minus what the user gave
    roots = False  # whether a distance of 5 prints as sqrt(25)

    @abstractmethod
    def between(self, a: int, b: int) -> Number:
        """Return the distance between two items."""

    @abstractmethod
    def table(self) -> NumberRows:
        """Return a new table of all the distances."""

    @cached_property
    def places(self) -> int | None:
        """The decimal places of the working, or None if it shows fractions and roots."""
        numbers = set(chain(*self.numbers))
        if self.precision.in_fractions and not all(map(_is_decimal, numbers)):
            return None
        for used in range(4):
            if all(round(number, used) == number for number in numbers):
                is_small_and_whole = used == 0 and -(10**9) <= min(numbers) <= max(numbers) <= 10**9
                return None if is_small_and_whole else used + 2
        return 6

    def named(self, members: Iterable[int]) -> list[Name]:
        """Return some items' names."""
        names = self.names
        return [names[item] for item in members]

    def label(self, item: int) -> str:
        """Return an item's name as it prints."""
        return label(self.names[item])

    @cached_property
    def labels(self) -> list[str]:
        """Every item's label."""
        return [self.label(item) for item in range(self.count)]

    @cached_property
    def namesakes(self) -> list[int]:
        """For each item, the first item with the same name, which equal points may share."""
        return [self._by_name[name] for name in self.names]

    @cached_property
    def copies(self) -> Counter[int]:
        """For the first item with each name, how many items have that name."""
        return Counter(self.namesakes)

    def find(self, name: object) -> int | None:
        """Return the first item with this name, or else with this label, spaces and case aside."""
        if isinstance(name, Hashable) and name in self._by_name:
            return self._by_name[name]
        text = label(name)
        return self._by_label.get(text, self._by_label.get(_loosely(text)))

    def item(self, name: object, where: str) -> int:
        """Like `find`, but refuse an unknown name."""
        item = self.find(name)
        if item is None:
            known = abridged(range(self.count), self.label)
            raise NotAnItemError(
                f"{where} has {quoted(name)}, which is not an item; the items are {known}"
            )
        return item

    @cached_property
    def _by_name(self) -> dict[Name, int]:
        first: dict[Name, int] = {}
        for item, name in enumerate(self.names):
            first.setdefault(name, item)
        return first

    @cached_property
    def _by_label(self) -> dict[str, int]:
        """The item for each label, and for each loose spelling that fits only one."""
        exact = dict(zip(self.labels, self.namesakes))
        alike = Counter(map(_loosely, exact))
        loose = {_loosely(text): exact[text] for text in exact if alike[_loosely(text)] == 1}
        return loose | exact


def _loosely(text: str) -> str:
    return text.replace(" ", "").casefold()


def _is_decimal(number: Number) -> bool:
    """Say whether a fraction ends within 25 decimal places, as 1/3 and a root do not."""
    _, bottom = number.as_integer_ratio()
    return 10**25 % bottom == 0
