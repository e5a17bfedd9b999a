"""Founts of draughtsmen: flat discs or cylinders, with a king known in one of the usual ways."""

from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from chance import Plane, between, happens, one_of
from piece_sets import SIZE, Glyph

ROWS, COLUMNS = np.indices((SIZE, SIZE), np.float32) - SIZE / 2


def drawn(between_radii: tuple[float, float], radius: Plane) -> Plane:
    inner, outer = between_radii
    return np.clip(np.minimum(radius - inner, outer - radius) + 0.5, 0, 1)


@dataclass
class Cut:
    """What the men and the kings of a fount have in common. Lengths are in pixels."""

    radius: float
    tilt: float
    """The height of the top over its width."""
    side: float
    line: float = field(default_factory=lambda: between(1.2, 5))
    rings: list[float] = field(default_factory=list)
    """On the top, as parts of its radius."""
    spokes: int = field(default_factory=lambda: one_of([0, 0, 0, int(between(2, 14))]))
    """How often the rings are broken, as a turned pattern is in an engraving."""
    shadow: float = field(default_factory=lambda: one_of([0, between(0.1, 0.8), between(0.4, 0.8)]))
    """How much of the side is dark, from each edge."""
    milling: float = field(default_factory=lambda: one_of([0, 0, between(8, 22)]))
    white_lines: float = field(
        default_factory=lambda: one_of([1, 1, between(0, 1), between(0, 0.3)])
    )
    """How clear the lines of a black man are."""
    groove: bool = field(default_factory=lambda: happens(0.25))
    """Whether a line runs round the side of each man."""
    rim: bool = field(default_factory=lambda: happens(0.25))
    """Whether a black man has a white line around him."""

    def man(self, is_black: bool, middle: float, side: float, top: Plane | float = 0) -> Glyph:
        """A cylinder with a device on its top, with its middle so far down the square."""
        radius, rows = self.radius, ROWS - middle
        from_top = np.hypot(COLUMNS, (rows + side / 2) / self.tilt)
        from_axis = np.hypot(COLUMNS, np.maximum(np.abs(rows) - side / 2, 0) / self.tilt)
        body, face = drawn((-9, radius), from_axis), drawn((-9, radius), from_top)
        outline = drawn((radius - self.line, radius), from_axis)
        lines = np.maximum(drawn((radius - self.line, radius), from_top), top * face)
        unbroken = np.cos(np.arctan2(COLUMNS, (rows + side / 2) / self.tilt) * self.spokes) > -0.2
        for ring in self.rings:
            inner = ring * radius - self.line * (2 if self.spokes else 1)
            lines = np.maximum(lines, drawn((inner, ring * radius), from_top) * unbroken)
        if self.groove and side > 3 * self.line:
            waist = drawn((radius - self.line * 0.6, radius), np.hypot(COLUMNS, rows / self.tilt))
            lines = np.maximum(lines, waist * (1 - face))
        turn = np.arcsin(np.clip(COLUMNS / radius, -1, 1))
        dark = np.abs(COLUMNS) > radius * (1 - self.shadow)
        flank = (body - face).clip(0, 1) * (dark | (np.sin(turn * self.milling) > 0.3))
        if not is_black:
            return Glyph(body, np.maximum.reduce([outline, lines, flank]))
        clear = np.maximum(lines * self.white_lines, top * face) * (1 - outline)
        return Glyph(body, body * (1 - clear) * (1 - outline * self.rim))

    def pile(self, is_black: bool, aside: int, rise: float) -> Glyph:
        """One man on another."""
        lower, upper = (self.man(is_black, way * rise / 2, self.side) for way in (1, -1))
        lower, upper = moved(lower, aside), moved(upper, -aside)
        seam = cv2.dilate(upper.body, np.ones((5, 5), np.uint8)) * self.white_lines * is_black
        covered = np.maximum(upper.body, seam)
        return Glyph(np.maximum(lower.body, upper.body), lower.ink * (1 - covered) + upper.ink)


def moved(glyph: Glyph, across: int) -> Glyph:
    return Glyph(np.roll(glyph.body, across, 1), np.roll(glyph.ink, across, 1))


def fount(crowns: list[Plane]) -> dict[int, Glyph]:
    """The white man and king and the black man and king, as 0 to 3."""
    if happens(0.1):
        return girdled_fount()
    is_flat = happens(0.38)
    radius = SIZE * (between(0.2, 0.45) if is_flat else between(0.2, 0.42))
    cut = (
        one_of(
            [Cut(radius, 1, 0)] * 2 + [Cut(radius, between(0.8, 1), radius * between(0.08, 0.25))]
        )
        if is_flat
        else Cut(radius, between(0.3, 0.78), radius * between(0.2, 0.9))
    )
    cut.rings = one_of(
        [
            [],
            [],
            [between(0.6, 0.85)],
            [between(0.15, 0.4)],
            [between(0.2, 0.5)],
            [between(0.7, 0.85), between(0.2, 0.6)],
            [0.8, 0.55, 0.3] if is_flat else [],
        ]
    )
    way = one_of(
        ["crown", "crown", "crown", "ring", "ring", "pile"]
        if is_flat
        else ["pile", "pile", "tall", "tall", "crown"]
    )
    device: Plane = one_of(crowns) if way == "crown" else np.zeros_like(ROWS)
    size = between(0.9, 1.6) * radius / SIZE
    scale = np.float32(
        [
            [size, 0, SIZE / 2 * (1 - size)],
            [0, size * cut.tilt, SIZE / 2 * (1 - size * cut.tilt) - cut.side / 2],
        ]
    )
    device = cv2.warpAffine(device, scale, (SIZE, SIZE))
    if way == "ring":
        cut.rings = one_of([[], [], [], [between(0.78, 0.88)]])
        outer = radius * between(0.25, 0.75 - 0.15 * len(cut.rings))
        inner = one_of(
            [outer - cut.line, outer - cut.line * 1.6, -9 if outer < radius * 0.38 else outer / 2]
        )
        device = drawn((inner, outer), np.hypot(ROWS, COLUMNS))
    rings_of_king = [ring for ring in cut.rings if ring > 0.7 or way != "crown"]
    rise = (
        radius * between(0.2, 0.5) if is_flat else max(cut.side * between(0.4, 1.15), radius * 0.26)
    )
    aside = one_of([0, int(between(2, 7))]) if is_flat or happens(0.1) else 0

    def king(is_black: bool) -> Glyph:
        if way == "pile":
            return cut.pile(is_black, aside, rise)
        side = cut.side + rise * (way == "tall")
        return replace(cut, rings=rings_of_king).man(is_black, 0, side, device)

    return dict(
        enumerate(
            [cut.man(False, 0, cut.side), king(False), cut.man(True, 0, cut.side), king(True)]
        )
    )


def girdled_fount() -> dict[int, Glyph]:
    """Small plain men, whose kings have a ring around them."""
    radius = SIZE * between(0.16, 0.3)
    cut = Cut(radius, 1, 0, between(2, 7), rim=False, white_lines=0)
    outer = min(SIZE * 0.47, radius * between(1.4, 2.1))
    ring = Cut(outer, 1, 0, between(1.5, 4.5)).man(False, 0, 0)
    men = [cut.man(is_black, 0, 0) for is_black in (False, True)]
    pairs = [(man, Glyph(ring.body, np.maximum(ring.ink, man.ink))) for man in men]
    return dict(enumerate(glyph for pair in pairs for glyph in pair))


def star(points: int) -> Plane:
    turns = np.arange(2 * points) * np.pi / points
    radii = SIZE * np.resize([0.46, 0.18], 2 * points)
    corners = np.stack([np.sin(turns), -np.cos(turns)], 1) * radii[:, None] + SIZE / 2
    return cv2.fillPoly(np.zeros_like(ROWS), [corners.astype(np.int32)], 1)
