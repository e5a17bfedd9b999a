"""Sets some lines of a plain book afresh and wears the pages, to try the reading of scans.

    scans.py BOOK.txt FIRST-LAST OUT.pdf [options]

If BOOK.jsonl has its true games, those within the lines are written to OUT.jsonl. It needs
Chromium, pdftoppm, Pillow, NumPy and SciPy.
"""

import argparse
import html
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Ink = NDArray[np.float32]
TRANSCRIBERS_MARKS = re.compile(r"\[Illustration\]|\{\d+\}|/\*|\*/")
CELLS = re.compile(r"\s{2,}")


def block(lines: list[str]) -> str:
    """A table if its lines have cells, a heading if it is short and set in, and otherwise prose."""
    rows = [[html.escape(cell) for cell in CELLS.split(line.strip())] for line in lines]
    if 2 * sum(len(row) > 1 and len(row[0]) < 34 for row in rows) >= len(rows):
        cells = ("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
        return f"<table>{''.join(cells)}</table>"
    text = html.escape(" ".join(line.strip() for line in lines)).replace("_", "")
    is_heading = len(lines) == 1 and (lines[0].startswith(" " * 8) or text.isupper())
    return f"<h3>{text}</h3>" if is_heading else f"<p>{text.replace('--', '—')}</p>"


def page_of(text: str, options: argparse.Namespace) -> str:
    text = TRANSCRIBERS_MARKS.sub("", text)
    blocks = [part.strip("\n").split("\n") for part in re.split(r"\n\s*\n", text) if part.strip()]
    width = 1.2 + options.columns * options.measure
    headline = "<h1>CHAMPION HOLDS HIS TITLE IN A CLOSE FINISH</h1>" * (options.columns > 2)
    return f"""<meta charset=utf-8><style>
    @page {{ size: {width}in {max(8, 1.3 * width)}in; margin: .6in;
      @top-center {{ content: "THE GAME AND ITS MASTERS"; font: 8pt "{options.face}" }}
      @top-right {{ content: counter(page); font: 9pt "{options.face}" }} }}
    body {{ font: {options.size}pt/{options.leading} "{options.face}"; margin: 0 }}
    main {{ columns: {options.columns}; column-gap: {options.gutter}em;
      column-rule: {0.5 * options.rules}pt solid }}
    p {{ margin: 0; text-indent: 1em; text-align: justify }}
    h1 {{ font-size: 26pt; margin: 0 0 6pt; border-bottom: 1pt solid }}
    h3 {{ font-size: inherit; text-align: center; margin: .6em 0 .2em }}
    table {{ margin: .1em auto; border-spacing: 0; font: inherit }}
    td {{ padding: 0 .55em; white-space: nowrap }}
    </style>{headline}<main>{"".join(map(block, blocks))}</main>"""


def clouds(random: np.random.Generator, shape: tuple[int, ...], grain: int) -> Ink:
    """Smooth noise with a spread of about 1."""
    coarse = random.standard_normal([side // grain + 3 for side in shape]).astype(np.float32)
    smooth = Image.fromarray(coarse).resize(shape[::-1], Image.Resampling.BICUBIC)
    return np.asarray(smooth)


def worn(ink: Ink, back: Ink, options: argparse.Namespace, random: np.random.Generator) -> Ink:
    """The page's lightness: unevenly inked, stained, showing its other side, bent and slanted."""
    dot, wear = options.dpi / 300, options.wear
    pressure = options.bold + wear * (0.07 * clouds(random, ink.shape, 90))
    grain = wear * 0.07 * clouds(random, ink.shape, 2)
    ink = np.clip(
        (ndimage.gaussian_filter(ink, 1.1 * dot) + grain + pressure - 0.45) * 3 + 0.5, 0, 1
    )
    specks = ndimage.gaussian_filter((random.random(ink.shape) < 4e-5 * wear) * 14.0, 1.2 * dot)
    through = options.through * ndimage.gaussian_filter(back[:, ::-1], 1.6 * dot)
    stains = options.stains * np.clip(6 * (clouds(random, ink.shape, 260) - 1.1), 0, 1)
    paper = 0.86 + 0.04 * clouds(random, ink.shape, 600)
    light = paper * (1 - 0.8 * np.maximum(ink, specks.clip(0, 1))) * (1 - through) * (1 - stains)
    y, x = np.indices(ink.shape, dtype=np.float32)
    across, down = x / ink.shape[1], y / ink.shape[0]
    turn = np.radians(random.uniform(-options.slant, options.slant))
    bend = options.bend * options.dpi * (1 - across) ** 3 * (down - 0.5)
    places = [y + bend + turn * (x - x.mean()), x - turn * (y - y.mean())]
    light = ndimage.map_coordinates(light, places, order=1, mode="nearest")
    return light + 0.015 * random.standard_normal(ink.shape)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    parser.add_argument("lines")
    parser.add_argument("out", type=Path)
    parser.add_argument("--face", default="Nimbus Roman")
    parser.add_argument("--encoding", default="utf-8")
    defaults = dict(columns=1, dpi=300, seed=1, size=10.0, leading=1.15, measure=4.0, gutter=1.2)
    defaults |= dict(wear=0.7, bold=0.0, through=0.15, stains=0.2, slant=1.5, bend=0.05)
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    parser.add_argument("--rules", action="store_true")
    parser.add_argument("--bilevel", action="store_true")
    return parser.parse_args()


def main() -> None:
    options = arguments()
    first, last = map(int, options.lines.split("-"))
    lines = options.book.read_bytes().decode(options.encoding).split("\n")[first - 1 : last]
    random = np.random.default_rng(options.seed)
    with tempfile.TemporaryDirectory() as folder:
        source, clean = Path(folder, "book.html"), Path(folder, "book.pdf")
        source.write_text(page_of("\n".join(map(str.rstrip, lines)), options))
        flags = ["--headless", "--disable-background-networking", f"--user-data-dir={folder}"]
        flags += ["--no-pdf-header-footer", f"--print-to-pdf={clean}"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)
        subprocess.run(["chromium", *flags, source], check=True, capture_output=True)
        subprocess.run(["pdftoppm", "-gray", "-r", str(options.dpi), clean, clean], check=True)
        files = sorted(Path(folder).glob("*.pgm"))
        inks = [1 - np.asarray(Image.open(file), np.float32) / 255 for file in files]
    pages = []
    for ink, back in zip(inks, inks[1:] + inks[:1], strict=True):
        light = worn(ink, back, options, random).clip(0, 1)
        pixels = light > 0.5 if options.bilevel else (255 * light).astype(np.uint8)
        pages.append(Image.fromarray(pixels))
    pages[0].save(options.out, save_all=True, append_images=pages[1:], resolution=options.dpi)
    if (truth := options.book.with_suffix(".jsonl")).exists():
        games = [json.loads(row) for row in truth.read_text().splitlines()]
        games = [game for game in games if first <= game["line"] and game["end_line"] <= last]
        for game in games:
            game["title"] = f"line {game.pop('line')}"
        options.out.with_suffix(".jsonl").write_text("".join(json.dumps(it) + "\n" for it in games))


if __name__ == "__main__":
    main()
