"""The shapes in a scatter picture: an item's marker, a centroid's star, and an arrow."""

from math import cos, dist, radians, sin

from .svg import GREY, INK, WHITE, Spot, colour, polygon

Corners = list[Spot]  # of a shape, around the origin

MARKER_SIZE = 5
ARROW_GAP = 14  # from an arrow's tip to the middle of the star that it points at
HEAD_LENGTH = 9
HEAD_HALF_WIDTH = 4


def _corners(radii: list[float], first_angle: float = 0) -> Corners:
    """Return corners that are evenly spaced around the origin, anticlockwise from an angle."""
    corners = []
    for index, radius in enumerate(radii):
        angle = radians(first_angle + 360 * index / len(radii))
        corners.append(Spot(radius * cos(angle), -radius * sin(angle)))
    return corners


# Seven colours and six shapes pair up in 42 ways.
SHAPES = [
    _corners([1] * 12),  # a circle
    _corners([1.25] * 4, first_angle=45),  # a square
    _corners([1.4] * 3, first_angle=90),  # a triangle
    _corners([1.3] * 4),  # a diamond
    _corners([1.4] * 3, first_angle=270),  # a triangle, point down
    _corners([1.5, 0.55] * 4, first_angle=45),  # a cross
]
STAR = _corners([1, 0.42] * 5, first_angle=90)


def _placed(shape: Corners, at: Spot, size: float) -> list[tuple[float, float]]:
    """Move and scale a shape."""
    x, y = at
    return [(x + size * right, y + size * down) for right, down in shape]


def marker(at: Spot, cluster: int | None, size: float) -> str:
    """Draw an item in its cluster's shape and colour, or in grey if it has none."""
    shape = SHAPES[(cluster or 0) % len(SHAPES)]
    fill = GREY if cluster is None else colour(cluster)
    return polygon(_placed(shape, at, size), WHITE, fill, weight=size / 6)


def star(at: Spot, size: float, stroke: str, fill: str, weight: float = 1) -> str:
    return polygon(_placed(STAR, at, size), stroke, fill, weight)


def arrow(start: Spot, end: Spot) -> str:
    """Draw an arrow that stops short of `end`, or nothing if there is no room for its head."""
    length = dist(start, end)
    neck = ARROW_GAP + HEAD_LENGTH
    if length <= neck + 1:
        return ""
    back_x = (start.x - end.x) / length
    back_y = (start.y - end.y) / length

    def corner(back: float, aside: float = 0) -> Spot:
        on_shaft = end.moved(back * back_x, back * back_y)
        return on_shaft.moved(-aside * back_y, aside * back_x)

    head = [corner(neck, HEAD_HALF_WIDTH), corner(ARROW_GAP), corner(neck, -HEAD_HALF_WIDTH)]
    return polygon([start, corner(neck), *head, corner(neck)], INK, INK, weight=1.2)
