#!/bin/sh
# Proves the chess mates of an EPD file, whose lines end in "bm #N;". N is negative where the side
# to move is mated. Fails unless each is found, in exactly N moves.
#
#   xtask/mates.sh PROGRAM FILE.epd MOST_MOVES
set -eu
program=$1 file=$2 most=$3
proved=0 failed=0
while read -r board turn castling en_passant _ mate _; do
    signed=$(echo "$mate" | tr -cd '0-9-')
    moves=${signed#-}
    [ -n "$moves" ] && [ "$moves" -le "$most" ] || continue
    if [ "$signed" -gt 0 ]; then
        wanted="\"value\":\"win\",\"plies\":$((2 * moves - 1)),"
    else
        wanted="\"value\":\"loss\",\"plies\":$((2 * moves)),"
    fi
    fen="$board $turn $castling $en_passant 0 1"
    case $("$program" solve "$fen" --mate "$moves" --json) in
        "{$wanted"*) proved=$((proved + 1)) ;;
        *) failed=$((failed + 1)) && echo "not proved: $fen $mate" ;;
    esac
done <"$file"
echo "$proved proved, $failed not"
[ "$proved" -gt 0 ] && [ "$failed" -eq 0 ]
