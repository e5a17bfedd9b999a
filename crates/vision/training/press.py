"""Prints a few squares of a board, wears and scans them, and cuts them out as the program would."""

import cv2
import numpy as np
from numpy.typing import NDArray

from chance import Plane, between, blurred, happens, noise, one_of, spread
from piece_sets import Glyph

PATCH, PATCH_SPAN = 40, 1.125
"""As in src/patch.rs: the pixels across a patch, and the squares."""

SQUARE, ACROSS, DOWN = 64, 4, 3
MARGIN = SQUARE // 4
SHAPE = (DOWN * SQUARE + 2 * MARGIN, ACROSS * SQUARE + 2 * MARGIN)
ROWS, COLUMNS = np.indices(SHAPE, np.float32) - MARGIN
CHEQUER = ((ROWS // SQUARE + COLUMNS // SQUARE) % 2).astype(np.float32)


def patches(men: list[Glyph | None], marks: list[Plane], parity: int) -> NDArray[np.uint8]:
    """The squares, row by row. The first is dark if `parity` is 1."""
    is_print = happens(0.78)
    ink = squares(np.abs(CHEQUER - parity), is_print)
    add_marks(ink, men, marks)
    add_men(ink, men, is_print)
    add_frame(ink)
    return cut_out(scanned(worn(ink) if is_print and happens(0.8) else ink, is_print))


def squares(dark: Plane, is_print: bool) -> Plane:
    if not is_print:
        light = one_of([0, between(0, 0.3)])
        grain = noise(SHAPE, between(2, 12)) * one_of([0, 0, between(0, 0.05)])
        return light + dark * between(0.12, 0.55) + grain
    kind = one_of(["lines"] * 12 + ["crossed", "dots", "dots", "grey", "grey", "solid"])
    pitch, weight = between(3.2, 8.5), between(0.15, 0.6)
    angle = one_of([1, 1, 1, 1, -1, 0, 2]) * np.pi / 4 + between(-0.12, 0.12)

    def wave(turned: float) -> Plane:
        along = COLUMNS * float(np.cos(angle + turned)) + ROWS * float(np.sin(angle + turned))
        return np.abs((along / pitch + between(0, 1)) % 1 - 0.5) * 2

    if kind == "grey":
        return dark * between(0.12, 0.6)
    if kind == "solid":
        return dark * between(0.65, 1)
    ridges = wave(0)
    if kind == "crossed":
        ridges = np.minimum(ridges, wave(np.pi / 2)) * 1.6
    elif kind == "dots":
        ridges = np.hypot(ridges, wave(np.pi / 2)) * 0.7
    uneven = noise(SHAPE, between(14, 70)) * between(0, 0.11)
    return dark * np.clip((weight + uneven - ridges) * pitch / 2 + 0.5, 0, 1)


def corner(index: int) -> tuple[int, int]:
    return MARGIN + index // ACROSS * SQUARE, MARGIN + index % ACROSS * SQUARE


def add_marks(ink: Plane, men: list[Glyph | None], marks: list[Plane]) -> None:
    """Numbers, letters, dots, rules and arrows, none of which is a man."""
    if happens(0.26):
        share, is_central, tone = between(0.3, 1), happens(0.5), one_of([1, 1, 1, 0.6, 0])
        for index, man in enumerate(men):
            size = int(SQUARE * (between(0.2, 0.65) if is_central else between(0.15, 0.35)))
            if happens(share) and not (is_central and man):
                places = [(SQUARE - size) // 2] if is_central else [2, SQUARE - size - 2]
                top, left = (edge + one_of(places) for edge in corner(index))
                mark = cv2.resize(one_of(marks), (size, size), interpolation=cv2.INTER_AREA)
                under = ink[top : top + size, left : left + size]
                under += (tone - under) * mark
    if happens(0.15):
        ink[(ROWS % SQUARE < 1.5) | (COLUMNS % SQUARE < between(0.5, 2.5))] = between(0.5, 1)
    if happens(0.06):
        ends = [corner(one_of(range(len(men)))) for _ in range(2)]
        start, end = ((left + SQUARE // 2, top + SQUARE // 2) for top, left in ends)
        cv2.arrowedLine(ink, start, end, between(0.4, 1), one_of([2, 3, 6]), tipLength=0.1)


def add_men(ink: Plane, men: list[Glyph | None], is_print: bool) -> None:
    halo = one_of([0, 0, between(0.5, 4)]) if is_print else 0
    is_solid = float(np.percentile(ink[::8, ::8], 70)) > 0.64 and float(ink[::8, ::8].std()) > 0.3
    halo = max(halo, 1.5) if is_solid and happens(0.9) else halo
    lightest, darkest = (0, 1) if is_print else (between(0, 0.15), between(0.65, 1))
    if not is_print and happens(0.25):
        # One side's men are red, or some other colour.
        lightest, darkest = one_of([(between(0.15, 0.42), 1), (0, between(0.52, 0.7))])
    stray, fading = one_of([0, 1, 2, 3]), one_of([0, 0, 0, between(0.15, 0.5)]) * is_print
    for index, man in enumerate(men):
        if man:
            top, left = (edge + round(between(-stray, stray)) for edge in corner(index))
            body, own = (
                cv2.resize(plane, (SQUARE, SQUARE), interpolation=cv2.INTER_AREA)
                for plane in (man.body, man.ink)
            )
            own *= 1 - np.clip(fading * (between(0, 1) + noise(own.shape, 3) / 2), 0, 1) * body
            under = ink[top : top + SQUARE, left : left + SQUARE]
            under *= 1 - np.maximum(spread(body, halo), body)
            under += body * lightest + own * (darkest - lightest)


def add_frame(ink: Plane) -> None:
    """Makes some of the sides the board's edge."""
    gap, rule, ground = int(between(0, 5)), int(between(0, 8)), one_of([0, 0, 0, between(0, 1)])
    for turns in range(4):
        if happens(0.3):
            beyond = np.rot90(ink, turns)[:MARGIN][::-1]
            beyond[:] = ground
            beyond[gap : gap + rule] = 1


def worn(ink: Plane) -> Plane:
    """As type prints when it is battered, starved of ink or flooded with it."""
    ink = blurred(ink, between(0.4, 1.1))
    ink += noise(SHAPE, between(1.5, 4)) * between(0, 0.14) * (0.35 + np.minimum(ink * 2, 1))
    level = between(0.24, 0.56) + noise(SHAPE, between(20, 90)) * between(0, 0.08)
    sharp = np.clip((ink - level) * between(1.5, 6) + 0.5, 0, 1)
    sharp -= max(0, float(np.percentile(sharp[::8, ::8], 15)))
    if happens(0.4):
        sharp *= 1 - np.clip(noise(SHAPE, between(1.5, 4)) - between(0.3, 1.8), 0, between(0.3, 1))
    for _ in range(one_of([0, 0, 3, 12])):
        x, y, length = between(0, SHAPE[1]), between(0, SHAPE[0]), one_of([2, 2, 5, 25])
        end = int(x + between(-length, length)), int(y + between(-length, length))
        cv2.line(sharp, (int(x), int(y)), end, one_of([0, 1, 1]), one_of([1, 2, 3]))
    return sharp


def scanned(ink: Plane, is_print: bool) -> Plane:
    """At some resolution, in grey or in black and white, and perhaps as a JPEG."""
    scale = one_of([between(20, 34), between(28, 64), between(34, 64)]) / SQUARE
    size = round(SHAPE[1] * scale), round(SHAPE[0] * scale)
    way = cv2.INTER_LINEAR if happens(0.2) else cv2.INTER_AREA
    grey = 1 - cv2.resize(ink.clip(0, 1), size, interpolation=way)
    if happens(0.25):
        grey = blurred(grey, between(0.4, 1.3) * scale)
    if is_print and scale > 0.42 and happens(0.25):
        grey = np.clip((grey - between(0.38, 0.66)) * one_of([4, 99]) + 0.5, 0, 1)
    grey = grey.clip(0, 1) ** between(0.7, 1.4) + noise(grey.shape, 1) * one_of(
        [0, between(0, 0.04)]
    )
    pixels = np.uint8(grey.clip(0, 1) * 255)
    if happens(0.35):
        _, jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(between(25, 90))])
        pixels = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE)
    return pixels.astype(np.float32) / 255


def cut_out(grey: Plane) -> NDArray[np.uint8]:
    """With the contrast stretched, and the grid a little mistaken."""
    side = PATCH / PATCH_SPAN * between(0.97, 1.03)
    size = round(SHAPE[1] * side / SQUARE), round(SHAPE[0] * side / SQUARE)
    way = cv2.INTER_AREA if size[0] < grey.shape[1] else cv2.INTER_LINEAR
    grey = cv2.resize(grey, size, interpolation=way)
    darkest, lightest = np.percentile(grey[::2, ::2], [0.5, 99])
    darkest, lightest = darkest - between(0, 0.1), lightest + one_of([0, between(0, 0.12)])
    grey = np.clip((grey - darkest) / max(lightest - darkest, 0.25), 0, 1).astype(np.float32)
    slip = one_of([0.5, 1.2, 2.2])
    cut = []
    for index in range(ACROSS * DOWN):
        y, x = (
            (edge + SQUARE / 2) * side / SQUARE - 0.5 + between(-slip, slip)
            for edge in corner(index)
        )
        cut.append(cv2.getRectSubPix(grey, (PATCH, PATCH), (x, y)))
    return (np.stack(cut) * 255).astype(np.uint8)
