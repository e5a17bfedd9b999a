"""Founts of chessmen that no foundry cut: borrowed shapes, bent, mixed and engraved anew."""

import cv2
import numpy as np

from chance import Plane, between, blurred, happens, noise, one_of, spread
from piece_sets import SIZE, Glyph

ROWS, COLUMNS = np.indices((SIZE, SIZE), np.float32) - SIZE / 2
PAWN, KNIGHT = 0, 1
ENGRAVED = ["kingdom.ttf", "leipzig.ttf", "leipzig", "Good Companion", "Symbola_hint.ttf"]
"""The sets that are most like the type of old books."""


def fount(sets: dict[str, list[Glyph]], figures: list[int]) -> dict[int, Glyph]:
    """Both sides' men of some figures, by their places in ORDER."""

    def any_set() -> list[Glyph]:
        return sets[one_of(ENGRAVED if happens(0.4) else list(sets))]

    usual, is_mixed, is_recut = any_set(), happens(0.4), happens(0.7)
    height, weight = between(0.72, 1.08), between(-0.55, 1.3) * is_recut
    bend = between(0.5, 2.4) * is_recut
    whiten = one_of([kept, kept, outlined, shaded]) if is_recut else kept
    blacken = one_of([kept, kept, reversed_out, reversed_out, solid, scored]) if is_recut else kept
    detail = between(0, 1)
    men = {}
    for figure in figures:
        source = any_set() if is_mixed else usual
        white, black = source[figure], source[6 + figure]
        tall = height * between(0.9, 1.06) * (between(0.85, 1.12) if figure == PAWN else 1)
        wide = tall * (between(0.72, 1.12) if is_recut else 1)
        wide *= -1 if figure == KNIGHT and happens(0.15) else 1
        across, down = bending(wide, tall, bend)
        for place, man in (
            (figure, whiten(white, black, detail)),
            (6 + figure, blacken(black, white, detail)),
        ):
            ink = spread(man.ink, weight + between(-0.3, 0.3))
            body = np.maximum(spread(man.body, weight), ink)
            ink = np.maximum(ink, (body - spread(body, -1.6)) * is_recut)
            men[place] = Glyph(
                *(cv2.remap(it, across, down, cv2.INTER_LINEAR) for it in (body, ink))
            )
    return men


def bending(wide: float, tall: float, bend: float) -> tuple[Plane, Plane]:
    """Where each pixel comes from, in a man with other proportions who is still nearly even."""
    waist, stretch = (noise((SIZE, 1), SIZE / 3) * bend for _ in range(2))
    across = COLUMNS / wide * (1 + 0.05 * waist) + noise(ROWS.shape, 24) * bend / 3
    down = (ROWS - between(-2, 5)) / tall + 1.3 * stretch + noise(ROWS.shape, 24) * bend / 3
    return across + SIZE / 2, down + SIZE / 2


def inside(glyph: Glyph, margin: float) -> Plane:
    return spread(glyph.body, -margin)


def kept(man: Glyph, _other: Glyph, _detail: float) -> Glyph:
    return man


def outlined(_white: Glyph, black: Glyph, detail: float) -> Glyph:
    """The black man's outline, with his white lines in black."""
    return Glyph(
        black.body, np.clip(black.body - inside(black, 1.5 + 2 * detail) * black.ink, 0, 1)
    )


def shaded(white: Glyph, _black: Glyph, detail: float) -> Glyph:
    """With an engraver's strokes down one side."""
    shadow = white.body * (1 - np.roll(white.body, one_of([-1, -1, 1]) * int(6 + 12 * detail), 1))
    strokes = np.sin(one_of([ROWS, COLUMNS, ROWS + COLUMNS]) * between(0.8, 1.5)) > between(-1, 0.3)
    return Glyph(white.body, np.maximum(white.ink, shadow * strokes))


def reversed_out(_black: Glyph, white: Glyph, detail: float) -> Glyph:
    """The white man filled in, with his inner lines in white."""
    lines = spread(white.ink, 1.5 * detail - 1.2) * inside(white, between(3.5, 6))
    return Glyph(white.body, white.body * (1 - lines))


def scored(black: Glyph, _white: Glyph, detail: float) -> Glyph:
    """Most often made grey by an engraver's white strokes."""
    strokes = np.sin(one_of([ROWS, ROWS, COLUMNS]) * between(0.7, 1.4)) > between(0.1, 0.8)
    cleared = strokes * inside(black, 2 + 3 * detail) * happens(0.7)
    return Glyph(black.body, black.ink * (1 - cleared))


def solid(black: Glyph, _white: Glyph, detail: float) -> Glyph:
    """With his white lines nearly closed by ink."""
    return Glyph(black.body, np.maximum(black.ink, blurred(black.body, 0.5) * (1 - detail / 2)))
