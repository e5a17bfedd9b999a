//! Proved values, and the endgame tables.

use fireside_tables::{Census, Material};
use serde_json::{Value as Json, json};

/// How the positions of each class of material turn out.
pub fn tables(classes: &[(Material, Census)]) -> Json {
    let class = |(Material { mover, opponent }, census): &(Material, Census)| {
        json!({
            "mover_men": mover.men,
            "mover_kings": mover.kings,
            "opp_men": opponent.men,
            "opp_kings": opponent.kings,
            "positions": census.positions(),
            "win": census.wins,
            "loss": census.losses,
            "draw": census.draws,
            "longest_win": census.longest_win,
        })
    };
    json!({ "classes": classes.iter().map(class).collect::<Vec<_>>() })
}
