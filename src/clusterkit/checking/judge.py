"""Marking, in outline: try this run; if that fails and it had ties, search the other runs."""

from collections.abc import Callable
from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple, TypeVar

from ..basics.exact import Exact, square
from ..basics.numerals import RESULT_POWER, as_typed, is_number, read_length, read_number
from ..data.partitions import Group, miscount
from ..runs.run import Run
from ..show.working import Working

Finding = tuple[bool, str, Run[Any, Any]]  # right or not, why, and the run that shows it
AnyWorking = TypeVar("AnyWorking", bound=Working[Any])


class OutOfWork(Exception):
    """The search has used up its budget."""


class Budget:
    """Bounds a search by work, so that the same call ends the same way on every machine."""

    def __init__(self) -> None:
        self._left = 3_000_000.0  # a unit is roughly a microsecond

    def spend(self, work: float) -> None:
        self._left -= work
        if self._left < 0:
            raise OutOfWork


class Given(NamedTuple):
    """A number in an answer, and the range of true values (as squares) that it is right for."""

    text: str
    low: Fraction
    high: Fraction

    def fits(self, truth: Exact) -> bool:
        return self.low <= square(truth) <= self.high


def read_given(value: Any, where: str) -> Given:
    """Read a number that may be rounded at its last digit, or at its second if that is later."""
    text = str(value).strip()
    number = (read_number if is_number(text) else read_length)(value, where, RESULT_POWER)
    ends = [square(number) * (1 + Fraction(sign, 10**12)) ** 2 for sign in (-1, 1)]
    if isinstance(number, Fraction) and number and "/" not in text:
        typed = as_typed(int(number) if isinstance(value, Rational) else value)
        last = min(int(typed.as_tuple().exponent), typed.adjusted() - 1, -1)
        ends += [square(number + sign * Fraction(10) ** last / 2) for sign in (-1, 1)]
    return Given(text, min(ends), max(ends))


def judge(
    working: AnyWorking,
    difference: Callable[[AnyWorking], str | None],
    search: Callable[[Budget], Run[Any, Any]],
    scope: str = "",
    hint: Callable[[], str] = str,
) -> Finding:
    """Mark an answer. `search` returns the run that comes closest to it.

    `scope` says what was marked, as in " for epoch 2"; `hint` may add advice to a wrong verdict.
    """
    run, reason = working.run, difference(working)
    if reason is None:
        return True, f"Right{scope}.", run
    if not run.ties:
        return False, f"Wrong{scope}{hint()}. {reason}", run
    try:
        other = type(working)(search(Budget()))
    except OutOfWork:
        raise RuntimeError(
            "There are too many ways to break the ties to try them all, so the answer may be "
            f"right or wrong. It differs from this run{hint()}: {reason}"
        ) from None
    changed = [place for place, choice in other.run.ties.items() if run.ties.get(place) != choice]
    if reason := difference(other):
        sentence = f"Wrong{scope}, however the ties are broken{hint()}. {reason}"
        return False, sentence, other.run if changed else run
    tie = other.tie(changed[0])
    return True, f"Right{scope}, by breaking a tie another way (print .trace). {tie}", other.run


def miscounted(run: Run[Any, Any], groups: list[Group], whole: bool = True) -> Finding | None:
    """Return the finding for clusters that leave items out or repeat them, if they do."""
    fault = miscount(run.items, groups, whole)
    return (False, f"Wrong. The answer {fault}.", run) if fault else None
