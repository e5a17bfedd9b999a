"""The generator's one source of chance."""

import random

import cv2
import numpy as np
from numpy.typing import NDArray

Plane = NDArray[np.float32]
"""Pixels from 0 to 1."""

between = random.uniform
one_of = random.choice


def seed(number: int) -> None:
    random.seed(number)
    cv2.setRNGSeed(number)


def happens(chance: float) -> bool:
    return random.random() < chance


def noise(shape: tuple[int, ...], grain: float) -> Plane:
    """Noise with a deviation near 1, whose features are `grain` pixels wide."""
    height, width = shape
    coarse = np.empty((int(height / grain) + 2, int(width / grain) + 2), np.float32)
    cv2.randn(coarse, 0, 1)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def blurred(plane: Plane, radius: float) -> Plane:
    return cv2.GaussianBlur(plane, (0, 0), radius)


def spread(plane: Plane, pixels: float) -> Plane:
    """What is bright in a plane, grown by some pixels, or shrunk by a negative number."""
    if abs(pixels) < 0.3:
        return plane
    level = 0.16 if pixels > 0 else 0.84
    return np.clip((blurred(plane, abs(pixels)) - level) * 4 + 0.5, 0, 1)
