//! The words for material won.

use fireside_game::Figure;

use crate::evidence::MaterialWin;
use crate::material;

/// What the winner does: "wins a rook for a knight", "makes a queen and wins a pawn".
pub(super) fn told(win: &MaterialWin) -> String {
    let (net, winner) = (win.trade.net(), win.winner);
    let some = |men: &[Figure]| (!men.is_empty()).then(|| material::named(men));
    let [won, given] = [!winner, winner].map(|side| win.trade.lost_by(side).len());
    let after_trades = match () {
        () if win.is_in_return => " in return",
        () if net != win.trade => " on balance",
        () => "",
    };
    let won = match (net.lost_by(!winner), net.lost_by(winner)) {
        ([], given) => some(given).map(|given| format!("gives {given} for it")),
        // Draughts players tell both numbers.
        ([Figure::Man | Figure::Crowned, ..], _) if win.in_one_run && given > 0 => {
            Some(format!("wins {} for {}", material::spelt(won), material::spelt(given)))
        }
        ([Figure::Rook], [Figure::Knight | Figure::Bishop]) => {
            Some(format!("wins the exchange{after_trades}"))
        }
        // After "a queen for a knight", those words would seem to be about the knight.
        (_, [_, ..]) if win.is_in_return => {
            Some(format!("wins, in return, {}", net.told_by(winner)))
        }
        _ => Some(format!("wins {}{after_trades}", net.told_by(winner))),
    };
    let made = some(net.made_by(winner)).map(|pieces| format!("makes {pieces}"));
    let told = made.into_iter().chain(won).collect::<Vec<_>>().join(" and ");
    match some(net.made_by(!winner)) {
        Some(pieces) => format!("{told}, though {} makes {pieces}", !winner),
        None => told,
    }
}
