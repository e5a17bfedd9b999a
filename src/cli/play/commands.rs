//! What can be typed at the prompt besides a move.

use fireside_game::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Moves,
    Score,
    Hint,
    Undo,
    Board,
    Flip,
    Fen,
    Draw,
    Accept,
    Decline,
    Resign,
    Quit,
    Touch,
    Jadoube,
    Peek,
}

/// Each command with its names, the usual one first, and its help.
const COMMANDS: [(Command, &[&str], &str); 16] = [
    (Command::Help, &["help", "?"], "list these commands"),
    (Command::Moves, &["moves", "legal"], "list the moves that you may make"),
    (Command::Score, &["score", "history", "list"], "list the moves so far"),
    (Command::Hint, &["hint"], "the idea; ask again for the man, and again for the move"),
    (Command::Undo, &["undo", "back", "takeback"], "take back your last move"),
    (Command::Board, &["board", "show"], "draw the board again"),
    (Command::Flip, &["flip"], "turn the board round"),
    (Command::Fen, &["fen"], "print the position as a FEN"),
    (
        Command::Draw,
        &["draw", "claim", "offer"],
        "claim, accept or offer a draw; `draw MOVE` does so on making that move",
    ),
    (Command::Accept, &["accept", "yes", "y"], "accept a draw"),
    (Command::Decline, &["decline", "no", "n"], "decline a draw"),
    (Command::Resign, &["resign", "resigns"], "give up the game"),
    (Command::Quit, &["quit", "exit"], "leave; `fireside play --resume` takes the game up again"),
    (Command::Touch, &["touch"], "`touch SQUARE` touches the man there, under touch-move"),
    (
        Command::Jadoube,
        &["jadoube", "j'adoube", "adjust"],
        "say that the next touch only adjusts a man",
    ),
    (Command::Peek, &["peek"], "look at the board in a blindfold game"),
];

impl Command {
    /// The command that a line begins with, and the rest of the line.
    pub fn parse(line: &str) -> Option<(Command, &str)> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let first: String = first.to_lowercase().chars().map(words::plain).collect();
        let (command, ..) =
            COMMANDS.iter().find(|(_, names, _)| names.contains(&first.as_str()))?;
        Some((*command, rest.trim()))
    }

    /// The usual name of each.
    pub fn names() -> impl Iterator<Item = String> {
        COMMANDS.iter().map(|(_, names, _)| names[0].into())
    }

    /// A line for each.
    pub fn help() -> String {
        COMMANDS.map(|(_, names, help)| format!("  {:<9}{help}", names[0])).join("\n")
    }
}
