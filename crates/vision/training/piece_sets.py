"""Sets of chessmen and typefaces, from the unpacked Debian packages that the recipe names."""

import io
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from chance import Plane

SIZE = 96
"""The side of a glyph's plane, which stands for one square."""

ORDER = [side + figure for side in "wb" for figure in "pnbrqk"]

VECTOR_SETS = (
    "alpha cburnett chessicons chessmonk freestaunton kilfiger kosal leipzig maya merida_new pirat"
)
# The keys that give ORDER in each family of fonts.
MARROQUIN = "pnbrqkomvtwl"
BENTZEN = "phbrqkojntwl"
UNICODE = "♙♘♗♖♕♔♟♞♝♜♛♚"
FONTS = {
    **{
        f"pychess/pieces/ttf/{name}.ttf": MARROQUIN
        for name in (
            "adventurer cases condal kingdom leipzig lucena magnetic maroquin medieval merida "
            "motif usual"
        ).split()
    },
    "pychess/pieces/ttf/cheq.ttf": BENTZEN,
    "tagua/themes/pieces/BerlinTTF/Berlin.ttf": BENTZEN,
    "texlive/texmf-dist/fonts/opentype/public/skaknew/SkakNew-Diagram.otf": "PNBRQKpnbrqk",
    "fonts/truetype/dejavu/DejaVuSans.ttf": UNICODE,
    "fonts/truetype/freefont/FreeSerif.ttf": UNICODE,
    "fonts/truetype/noto/NotoSansSymbols2-Regular.ttf": UNICODE,
    "fonts/truetype/ancient-scripts/Symbola_hint.ttf": UNICODE,
}


@dataclass
class Glyph:
    """A man, standing in the middle of his square."""

    body: Plane
    """Where he hides the square."""
    ink: Plane
    """Where he is dark."""


def chess_sets(share: Path) -> dict[str, list[Glyph]]:
    """Each set by its name, with its men in ORDER."""
    sets = {
        name: [from_svg(share / f"pychess/pieces/{name}/{man}.svg") for man in ORDER]
        for name in VECTOR_SETS.split()
    }
    sets["xboard"] = [
        from_svg(share / f"games/xboard/themes/default/{side}{figure}.svg")
        for side in ("White", "Black")
        for figure in ("Pawn", "Knight", "Bishop", "Rook", "Queen", "King")
    ]
    for name in ("Eboard", "Good Companion", "Merida1", "Fantasy2"):
        sets[name] = list(from_strip(share / "scid/img/pieces" / name))
    for path, keys in FONTS.items():
        sets[Path(path).name] = [from_ink(typed(share / path, key)) for key in keys]
    return {name: centred(glyphs) for name, glyphs in sets.items()}


def signs(share: Path, texts: list[str]) -> dict[str, list[Plane]]:
    """Each text in several typefaces, as large as a square allows."""
    faces = [
        "dejavu/DejaVuSerif-Bold",
        "dejavu/DejaVuSans",
        "freefont/FreeSerif",
        "freefont/FreeSerifBold",
    ]
    paths = [share / f"fonts/truetype/{face}.ttf" for face in faces]
    return {text: [fitted(typed(path, text)) for path in paths] for text in texts}


def typed(font: Path, text: str) -> Plane:
    # The older chess fonts keep their glyphs among the symbols.
    try:
        face = ImageFont.truetype(font, SIZE, encoding="symb", layout_engine=ImageFont.Layout.BASIC)
        text = "".join(chr(0xF000 + ord(letter)) for letter in text)
    except OSError:
        face = ImageFont.truetype(font, SIZE, layout_engine=ImageFont.Layout.BASIC)
    page = Image.new("L", (2 * SIZE, 2 * SIZE))
    ImageDraw.Draw(page).text((SIZE, SIZE), text, 255, face, anchor="mm")
    return np.asarray(page, np.float32) / 255


def from_ink(ink: Plane) -> Glyph:
    """A man whose body is all that his ink encloses."""
    closed = cv2.morphologyEx(np.uint8(ink > 0.4), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    outlines, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    body = cv2.drawContours(np.zeros_like(closed), outlines, -1, 1, cv2.FILLED)
    return Glyph(np.maximum(body.astype(np.float32), ink), ink)


def from_picture(picture: Image.Image) -> Glyph:
    grey, body = np.moveaxis(np.asarray(picture.convert("LA"), np.float32) / 255, 2, 0)
    return Glyph(body, (1 - grey) * body)


def from_svg(path: Path) -> Glyph:
    command = ["rsvg-convert", "--keep-aspect-ratio", f"--height={2 * SIZE}", str(path)]
    png = subprocess.run(command, capture_output=True, check=True).stdout
    return from_picture(Image.open(io.BytesIO(png)))


def from_strip(folder: Path) -> Iterator[Glyph]:
    strip = max(map(Image.open, folder.glob("*.png")), key=lambda strip: strip.height)
    side = strip.height
    for index in range(len(ORDER)):
        man = strip.convert("RGBA").crop((index * side, 0, (index + 1) * side, side))
        yield from_picture(man.resize((2 * SIZE, 2 * SIZE), Image.Resampling.LANCZOS))


def centred(glyphs: list[Glyph]) -> list[Glyph]:
    """The men of a set at one scale, with the largest nearly filling his square."""
    largest = max(max(cv2.boundingRect(np.uint8(glyph.body > 0.5))[2:]) for glyph in glyphs)
    return [
        Glyph(*(fitted(plane, glyph.body, largest) for plane in (glyph.body, glyph.ink)))
        for glyph in glyphs
    ]


def fitted(plane: Plane, shape: Plane | None = None, largest: int = 0) -> Plane:
    """A plane with the middle of a shape at its centre, and `largest` pixels nearly filling it."""
    left, top, width, height = cv2.boundingRect(np.uint8((plane if shape is None else shape) > 0.5))
    side = round((largest or max(width, height)) / 0.88)
    padded = np.pad(plane, side)
    x, y = left + side + (width - side) // 2, top + side + (height - side) // 2
    return cv2.resize(
        padded[y : y + side, x : x + side], (SIZE, SIZE), interpolation=cv2.INTER_AREA
    )
