"""Reading an answer as people write it: its clusters, and its numbers.

Equal points share a name, so a name stands for the first item that has it, and a *group* is a
sorted tuple of those, with repeats. Every part of an answer is either read or refused.
"""

import re
from collections import Counter
from decimal import Decimal
from numbers import Integral
from typing import Any

from ..items.arguments import (
    is_collection,
    listed,
)
from ..items.numbers import (
    TO_ASCII,
    is_number,
    read_length,
    read_number,
)
from ..items.precision import meant
from ..items.seeds import label_number
from ..pasting.text import (
    BRACKETED,
    split_outside,
    undressed,
    unwrapped,
)
from ..printing.words import abridged

Group = tuple[int, ...]
_EXAMPLE = "write them as in [['A', 'B'], ['C']] or '{A, B}, {C}', or give one integer per item"
_LABEL = r"[^][(){},;|:=\n]{1,60}[:=]|[^\W\d]{1,10} ?\d+ ?(?=[(\[{])"
_HEADING = rf"\A[^][(){{}},;|:=\d]{{1,60}}[:=]\s*(?={_LABEL}|[^:=]*\Z)"  # "Final clusters:"


class Given:
    """A number in an answer, which may have been rounded. Any working before an "=" is passed."""

    def __init__(self, value: Any, where: str) -> None:
        self.text = text = re.split("[=≈]", str(value))[-1].strip().rstrip(".…")
        read = read_number if is_number(text) else read_length
        self.value = meant(read(text if isinstance(value, str) else value, where, 300))
        self.leeway, self.digits = float(abs(self.value)) / 10**12, 0
        if self.value and not re.search("(?i)[/√s]", text):
            typed: Any = Decimal(text.translate(TO_ASCII))
            self.digits, last = len(typed.as_tuple().digits), typed.as_tuple().exponent
            unit = 10.0 ** (last if last <= -2 else min(typed.adjusted() - 1, -1))
            by_hand = last <= -2 and self.digits >= 3  # cut short, or rounded on the way
            self.leeway = max(self.leeway, unit * (0.999999 if by_hand else 0.500001))

    def fits(self, truth: Any, noise: Any = 0) -> bool:
        """Say whether it is right."""
        return bool(abs(truth - self.value) <= max(self.leeway, noise))

    def excuse(self, truth: Any) -> str:
        """Return a sentence for a number that is within 1%, or else nothing."""
        close = abs(truth - self.value) <= abs(truth) / 100
        return " That is close: early rounding does this." if close else ""


def group_of(items: Any, members: Any) -> Group:
    """Return the group for some items."""
    return tuple(sorted(map(items.namesakes.__getitem__, members)))


def read_groups(items: Any, clusters: Any) -> list[tuple[Any, Group]]:
    """Return each cluster after its label: "" if it has none, or None if it was only a number."""
    if isinstance(clusters, str):
        return groups_in_text(items, protected(items, clusters))
    keyed = isinstance(clusters, dict)
    given = _elements(clusters.values() if keyed else clusters)
    if not all(isinstance(cluster, Integral) for cluster in given):
        labels = clusters if keyed else [""] * len(given)
        return [(name, read_group(items, cluster)) for name, cluster in zip(labels, given)]
    if not given or (not keyed and len(given) != items.count):
        raise ValueError(f"there are {len(given)} integers for {items.count} items; {_EXAMPLE}")
    members: dict[int, list[int]] = {number: [] for number in sorted(set(given))}
    for name, number in zip(clusters if keyed else items.names, given):
        members[number].append(items.item(name, "a cluster"))
    return [(None, group_of(items, cluster)) for cluster in members.values()]


def read_group(items: Any, cluster: Any) -> Group:
    """Read one cluster: a collection of names, or text such as "{A, B}"."""
    if not is_collection(cluster):
        return names_in_text(items, protected(items, str(cluster)))
    return group_of(items, [items.item(name, "a cluster") for name in _elements(cluster)])


def _elements(collection: Any) -> list[Any]:
    """Order does not matter in a cluster, but it does in a message."""
    is_set = isinstance(collection, set | frozenset)
    return sorted(collection, key=str) if is_set else listed(collection, "clusters")


def read_partition(items: Any, clusters: Any) -> list[int]:
    """Read `initial_clusters`, and return each item's cluster."""
    groups = [group for _, group in read_groups(items, clusters)]
    if fault := miscount(items, groups) or ("" if all(groups) else "has an empty cluster"):
        raise ValueError(f"initial_clusters {fault}; put every item in exactly one cluster")
    return assignment_from(items, groups)


def miscount(items: Any, groups: list[Group], whole: bool = True) -> str:
    """Name the items that appear too often or, if the groups should be `whole`, too seldom."""
    have, given = Counter(items.namesakes), Counter(item for group in groups for item in group)
    faults = {"leaves out": have - given if whole else None, "repeats": given - have}
    said = (f"{verb} {abridged(sorted(odd), items.label)}" for verb, odd in faults.items() if odd)
    return " and ".join(said)


def assignment_from(items: Any, groups: list[Group]) -> list[int]:
    """Return each item's group, for groups that cover the items. Equal points go in order."""
    homes = sorted((name, index) for index, group in enumerate(groups) for name in group)
    by_name = sorted(range(items.count), key=items.namesakes.__getitem__)
    return [index for _, (_, index) in sorted(zip(by_name, homes))]


def protected(items: Any, text: str) -> str:
    """Tidy text, and write as "@7" each name that has spaces, brackets or other punctuation."""

    def marked(match: re.Match[str]) -> str:
        return match[0] if (item := items.find(match[0])) is None else f"@{item}"

    odd = [] if items.by_value else [name for name in items.labels if re.search(r"\W", name)]
    names = "|".join(map(re.escape, sorted(odd, key=len, reverse=True))) or "@@"
    pattern = r"\([^][(){}]*\)" if items.by_value and items.axes[1:] else rf"(?<!\w)({names})(?!\w)"
    text = undressed(re.sub(pattern, marked, re.sub(r"@(?=\d)", "@ ", text), flags=re.I))
    return re.sub(r"[ \t]+", " ", text)


def groups_in_text(items: Any, text: str) -> list[tuple[Any, Group]]:
    """Brackets, ";", "|" or line breaks part the clusters; failing those, commas do."""
    text = re.sub(_HEADING, "", text)
    text = unwrapped(text) if re.match(r"[(\[{]\s*([(\[{]|'\w+':)", text) else text
    commas = not re.search(r"[;|\n:=]", text)
    breaks = rf"[;|\n]|(?<=[)\]}}]),?(?: and\b| &)?|,{'' if commas else f'(?={_LABEL})'}"
    parts = [re.split(f"^({_LABEL})", part)[-2:] for part in split_outside(text, breaks)]
    labels = ["".join(part[:-1]).strip(" :=") for part in parts]
    groups = [names_in_text(items, part[-1]) for part in parts]
    prose = any(" " in name and items.find(name.split()[0]) is not None for name in labels)
    numbers = list(map(label_number, labels))  # all different, or none at all
    mixed = not parts or (set(numbers) != {None} and len(set(numbers) - {None}) < len(parts))
    bare = [part[0] for part in parts if commas and not re.search(BRACKETED, part[-1])]
    singles = " " in text if len(parts) == 1 else all(len(group) < 2 for group in groups)
    if mixed or prose or (singles and len(bare) == len(parts)) or "and" in " ".join(bare).split():
        raise ValueError(f"cannot tell the clusters apart in {text[:60]!r}; {_EXAMPLE}")
    return list(zip(labels, groups))


def names_in_text(items: Any, text: str) -> Group:
    """Read one cluster from protected text: "{A, B}", "A and B", "A+B" or "AB"."""
    inside = text[1:-1] if re.fullmatch(BRACKETED, text := text.strip()) else text
    words = re.findall(r"(?:[^\s,;&+'\"]|(?<=\de)\+)+", inside.replace(" and ", " "))
    run_together = re.findall(r"\D\d*|\d+", words[0]) if len(words) == 1 else []
    if run_together and items.find(words[0]) is None and None not in map(items.find, run_together):
        words = run_together
    found = (int(w[1:]) if re.fullmatch(r"@\d+", w) else items.item(w, "a cluster") for w in words)
    return group_of(items, found)
