//! What can be typed at the prompt besides a move.

use fireside_game::words;

use crate::cli::learn::aids;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Moves,
    Score,
    Hint,
    Threat,
    Why,
    Terms,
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
    Twice,
}

/// Each command with its names, the usual one first, and its help.
const COMMANDS: [(Command, &[&str], &str); 20] = [
    (Command::Help, &["help", "?"], "list these commands"),
    (
        Command::Moves,
        &["moves", "legal", "legal moves", "list moves"],
        "list the moves that you may make",
    ),
    (Command::Score, &["score", "history", "list"], "list the moves so far"),
    (Command::Hint, &["hint"], "the idea; ask again for the man, and again for the move"),
    (Command::Threat, &["threat", "threats"], "say what is threatened"),
    (Command::Why, &["why"], "`why MOVE` says what is wrong with that move, and does not make it"),
    (Command::Terms, &aids::TERMS, aids::TERMS_HELP),
    (Command::Undo, &["undo", "back", "takeback", "take back"], "take back your last move"),
    (Command::Board, &["board", "show", "show board"], "draw the board again"),
    (Command::Flip, &["flip", "flip board"], "turn the board round"),
    (Command::Fen, &["fen"], "print the position as a FEN"),
    (
        Command::Draw,
        &["draw", "claim", "offer", "claim draw", "offer draw"],
        "claim, accept or offer a draw; `draw MOVE` does so on making that move",
    ),
    (Command::Accept, &["accept", "yes", "y", "accept draw"], "accept a draw"),
    (Command::Decline, &["decline", "no", "n", "decline draw"], "decline a draw"),
    (Command::Resign, &["resign", "resigns"], "give up the game"),
    (Command::Quit, &["quit", "exit"], "leave; `fireside play --resume` takes the game up again"),
    (Command::Touch, &["touch"], "`touch SQUARE` touches the man there, under touch-move"),
    (
        Command::Jadoube,
        &["jadoube", "j'adoube", "adjust"],
        "say that the next touch only adjusts a man",
    ),
    (Command::Peek, &["peek"], "look at the board in a blindfold game"),
    (
        Command::Twice,
        &["twice", "move twice"],
        "at those odds, make your next move the first of two",
    ),
];

impl Command {
    /// The command that a line is, and its argument. Only a command that takes one may have words
    /// after it, for the `n` that declines a draw also begins the move `N KB3`.
    pub fn parse(line: &str) -> Option<(Command, &str)> {
        let with_argument = || {
            let (first, rest) = line.split_once(char::is_whitespace)?;
            Some((Command::named(first).filter(|it| it.takes_argument())?, rest.trim()))
        };
        Command::named(line).map(|command| (command, "")).or_else(with_argument)
    }

    fn named(text: &str) -> Option<Command> {
        let text: String = text.to_lowercase().chars().map(words::plain).collect();
        let is_it = |name: &&str| name.split(' ').eq(text.split_whitespace());
        COMMANDS.iter().find(|(_, names, _)| names.iter().any(is_it)).map(|&(command, ..)| command)
    }

    fn takes_argument(self) -> bool {
        matches!(
            self,
            Command::Why | Command::Terms | Command::Draw | Command::Touch | Command::Jadoube
        )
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_command_that_takes_words_may_have_them() {
        for (line, parsed) in [
            ("N", Some((Command::Decline, ""))),
            ("N KB3", None),
            ("resign not", None),
            ("Offer  draw", Some((Command::Draw, ""))),
            ("draw  N KB3", Some((Command::Draw, "N KB3"))),
            ("J’adoube K1", Some((Command::Jadoube, "K1"))),
            ("", None),
        ] {
            assert_eq!(Command::parse(line), parsed, "{line}");
        }
    }
}
