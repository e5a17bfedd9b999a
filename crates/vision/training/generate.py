"""Makes squares to learn from: generate.py SHARE SEED FOUNTS OUT.npz

Each fount is printed twice, on twelve squares, so that one man is seen under different wear.
"""

import random
import sys
from pathlib import Path

import cv2
import numpy as np

import chance
import chessmen
import draughtsmen
import piece_sets
import press
from chance import Plane, happens, one_of
from piece_sets import Glyph

EMPTY, FIRST_CHESSMAN, FIRST_DRAUGHTSMAN = 0, 1, 13
"""The labels, in the order of src/occupant.rs."""

PRINTINGS, SQUARES = 2, press.ACROSS * press.DOWN


def chess_squares(sets: dict[str, list[Glyph]]) -> dict[int, Glyph]:
    # The king and the queen are the hardest to tell apart, so they often come together.
    figures = [4, 5, one_of(range(4))] if happens(0.25) else random.sample(range(6), 3)
    return {FIRST_CHESSMAN + at: man for at, man in chessmen.fount(sets, figures).items()}


def draughts_squares(crowns: list[Plane]) -> dict[int, Glyph]:
    return {FIRST_DRAUGHTSMAN + at: man for at, man in draughtsmen.fount(crowns).items()}


def main(share: Path, seed: int, founts: int, out: Path) -> None:
    chance.seed(seed)
    cv2.setNumThreads(1)
    sets = piece_sets.chess_sets(share)
    texts = [*map(str, range(1, 33)), *"abcdefghABCDEFGHxxxXX××++**"]
    marks = [sign for signs in piece_sets.signs(share, texts).values() for sign in signs]
    marks += [sign for signs in piece_sets.signs(share, [*"×+*"]).values() for sign in signs] * 4
    marks += [chance.spread(mark, 3) for mark in marks]
    # A larger dot is a draughtsman.
    marks += [np.pad(dot, piece_sets.SIZE // 3) for dot in piece_sets.signs(share, ["•"])["•"]] * 12
    crowns = [glyphs[man].ink for glyphs in sets.values() for man in (4, 5, 10, 10, 11)]
    crowns += piece_sets.signs(share, ["K"])["K"] * 10
    crowns += [*map(draughtsmen.star, (4, 5, 5, 6, 8))] * 5
    patches = np.empty((founts, PRINTINGS, SQUARES, press.PATCH, press.PATCH), np.uint8)
    labels = np.empty((founts, PRINTINGS, SQUARES), np.int8)
    for fount in range(founts):
        men = chess_squares(sets) if happens(0.64) else draughts_squares(crowns)
        for printing in range(PRINTINGS):
            chosen = [*men, *men, *men][:10] + [EMPTY] * 2
            random.shuffle(chosen)
            labels[fount, printing] = chosen
            patches[fount, printing] = press.patches([*map(men.get, chosen)], marks, one_of([0, 1]))
    np.savez(out, patches=patches, labels=labels)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), Path(sys.argv[4]))
