"""Checks of `fireside convert` that need other people's programs or files.

check_records.py exchange FIRESIDE FILE.pgn...   pgn-extract and python-chess read what we write
check_records.py standard FIRESIDE FOLDER        we read the PDN standard's succeed/ folder
"""

import io
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import chess.pgn

Line = dict[str, Any]


def convert(fireside: str, path: Path, to: str) -> str:
    run = subprocess.run([fireside, "convert", path, "--to", to], capture_output=True, check=False)
    if run.returncode not in (0, 1):
        sys.exit(f"{path}: {run.stderr.decode()}")
    return run.stdout.decode()


def our_games(fireside: str, path: Path) -> list[Line]:
    games: list[Line] = json.loads(convert(fireside, path, "json"))["games"]
    return games


def their_games(text: str) -> Iterator[chess.pgn.Game]:
    file = io.StringIO(text)
    while (game := chess.pgn.read_game(file)) is not None:
        yield game


def line_from(node: chess.pgn.GameNode | None) -> Line:
    """The moves from `node` on, in the shape of our JSON."""
    line: Line = {"moves": [], "variations": []}
    while isinstance(node, chess.pgn.ChildNode):
        line["moves"].append(node.move.uci())
        if node.is_main_variation():
            others = node.parent.variations[1:]
            line["variations"] += [{"ply": len(line["moves"]), **line_from(it)} for it in others]
        node = node.next()
    return line


def exchange(fireside: str, path: Path) -> Iterator[str]:
    sound = [game for game in our_games(fireside, path) if game["error"] is None]
    written = convert(fireside, path, "pgn")
    theirs = list(their_games(written))
    if len(theirs) != len(sound):
        yield f"python-chess finds {len(theirs)} games, not {len(sound)}"
    for ours, game in zip(sound, theirs, strict=False):
        expected = {"moves": ours["moves"], "variations": ours["variations"]}
        if game.errors or line_from(game.next()) != expected:
            yield f"python-chess differs on the game of line {ours['line']}: {game.errors}"

    program = shutil.which("pgn-extract", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if program is None:
        sys.exit("pgn-extract is not installed")
    command = [program, "--quiet", "--allownullmoves"]
    run = subprocess.run(command, input=written.encode(), capture_output=True, check=True)
    passed = sum(line.startswith(b"[Event ") for line in run.stdout.splitlines())
    if passed != len(sound):
        yield f"pgn-extract passes {passed} games of {len(sound)}: {run.stderr[:500]!r}"


def standard(fireside: str, path: Path) -> Iterator[str]:
    """Each game is read, or is named as another kind of draughts."""
    games = our_games(fireside, path)
    events = path.read_bytes().count(b"[Event ")
    if not games or events not in (0, len(games)):
        yield f"{len(games)} games are found, and {events} Event tags"
    for error in (game["error"] for game in games if game["error"]):
        is_named = any(name in error["message"] for name in ("international", "Russian"))
        if events or not is_named:
            yield f"line {error['line']}: {error['message']}"


def main() -> None:
    match sys.argv[1:]:
        case ["exchange", fireside, *files]:
            check, paths = exchange, [Path(file) for file in files]
        case ["standard", fireside, folder]:
            check, paths = standard, sorted(Path(folder).glob("*.pdn"))
        case _:
            sys.exit(__doc__)
    failures = [f"{path}: {failure}" for path in paths for failure in check(fireside, path)]
    print(*failures, f"{len(paths)} files, {len(failures)} failures", sep="\n")
    sys.exit(bool(failures) or not paths)


if __name__ == "__main__":
    main()
