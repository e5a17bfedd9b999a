"""The explorer's counts beside python-chess's: check_explorer.py PROGRAM PGN..."""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict

import chess.pgn

SAMPLE = 150
COLUMNS = {"1-0": "white", "1/2-1/2": "draws", "0-1": "black", "*": "unfinished"}


def played(files: tuple[str, ...]) -> dict[str, list[tuple[str, str | None]]]:
    """For each position, the result of each game and its first move there, or None if it ended."""
    positions = defaultdict(list)
    for name in files:
        with open(name, encoding="utf-8-sig") as file:
            while game := chess.pgn.read_game(file):
                board, first = game.board(), {}
                for move in game.mainline_moves():
                    first.setdefault(board.epd(), move.uci())
                    board.push(move)
                first.setdefault(board.epd(), None)
                for position, move in first.items():
                    positions[position].append((move, COLUMNS[game.headers["Result"]]))
    return positions


def main(program: str, *files: str) -> bool:
    positions = played(files)
    shared = sorted(
        (it for it in positions if len(positions[it]) > 1), key=lambda it: -len(positions[it])
    )
    dice = random.Random(1)
    sample = shared[:SAMPLE] + dice.sample(shared, SAMPLE) + dice.sample(sorted(positions), SAMPLE)
    with tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "FIRESIDE_HOME": home}
        subprocess.run([program, "games", "import", *files], env=env, check=True)
        wrong = 0
        for position in sample:
            command = [program, "explore", position, "--json", "--limit", "0"]
            ours = json.loads(
                subprocess.run(command, env=env, check=True, capture_output=True).stdout
            )
            counts = Counter()
            for move in ours["moves"]:
                results = {column: move[column] for column in ("white", "draws", "black")}
                results["unfinished"] = move["games"] - sum(results.values())
                counts.update({(move["id"], column): games for column, games in results.items()})
            theirs = Counter(game for game in positions[position] if game[0])
            if (ours["games"], +counts) != (len(positions[position]), theirs):
                wrong += 1
                games = len(positions[position])
                print(f"{position}: {ours['games']} {+counts}, not {games} {theirs}")
    print(f"{len(sample) - wrong} of {len(sample)} positions have the counts of python-chess")
    return wrong > 0


sys.exit(main(*sys.argv[1:]))
