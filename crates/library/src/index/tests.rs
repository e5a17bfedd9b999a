use fireside_chess::Position;
use fireside_game::{Game, Rules};
use fireside_record::Record;

use super::*;
use crate::{Saved, Search};

/// Games that keep to a few moves for a while, so that some positions are common and others rare.
fn games(count: u64) -> Vec<Game<Position>> {
    let game = |seed| {
        let (mut dice, mut game) = (fastrand::Rng::with_seed(seed), Game::new(Position::start()));
        for ply in 0..dice.usize(1..14) {
            let moves = game.position().legal_moves();
            dice.choice(&moves[..moves.len().min(2 + ply)])
                .into_iter()
                .for_each(|&mv| game.play(mv));
        }
        game
    };
    (0..count).map(game).collect()
}

fn text(number: usize, game: &Game<Position>) -> String {
    let mut record = Record::from(game);
    record.tags.set("White", format!("Player{} Smith", number % 7));
    record.tags.set("Round", number.to_string());
    record.to_string()
}

/// The explorer and a search by player give what going through all the games does.
fn agrees(library: &Library, games: &[Option<Game<Position>>]) {
    for position in
        games.iter().flatten().step_by(499).flat_map(|game| game.history().iter().step_by(3))
    {
        let position = position.0.position();
        let mut counts = HashMap::new();
        for game in games.iter().flatten() {
            let first =
                game.history().iter().find(|(then, _)| then.position().key() == position.key());
            first.into_iter().for_each(|&(_, mv)| *counts.entry(mv).or_insert(0) += 1);
        }
        let explored = library.explore(position, Search::default(), 0).unwrap().moves;
        assert_eq!(HashMap::from_iter(explored.into_iter().map(|(mv, it)| (mv, it.games))), counts);
    }
    let found =
        library.find(&Search { players: vec!["smi player3".into()], ..Search::default() }).unwrap();
    let own =
        (1..).zip(games).filter(|(id, game)| (id - 1) % 7 == 3 && game.is_some()).map(|(id, _)| id);
    assert!(found.into_iter().map(|(id, _)| id).eq(own));
    assert_eq!(library.collections().unwrap()[0].games as usize, games.iter().flatten().count());
}

#[test]
fn the_index_keeps_up_with_imports_edits_and_deletions_and_is_made_again_when_lost() {
    let (library, all) = (Library::temporary(), games(SEGMENT as u64 + 900));
    let file: String = all.iter().enumerate().map(|(number, game)| text(number, game)).collect();
    library
        .import("many")
        .unwrap()
        .read(file.as_bytes(), |_| panic!("a complaint"))
        .unwrap()
        .unwrap();
    let count = |table| {
        library
            .read(|db| {
                Ok(db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| {
                    row.get::<_, i64>(0)
                })?)
            })
            .unwrap()
    };
    let mut games: Vec<_> = all.iter().cloned().map(Some).collect();
    assert_eq!(count("unindexed"), 0);
    agrees(&library, &games);

    for number in [0, 3, 499, SEGMENT as usize + 6] {
        games[number] = Some(all[number + 1].clone());
        library
            .replace_game(
                Saved { id: number as i64 + 1, revision: 1 },
                &text(number, &all[number + 1]),
            )
            .unwrap();
    }
    games[10] = None;
    library.delete_games(&[11]).unwrap();
    agrees(&library, &games);
    assert_eq!(count("unindexed"), 5);

    let (blocks, gone) = (count("blocks"), Vec::from_iter(2000..=9000));
    games[1999..9000].fill(None);
    library.delete_games(&gone).unwrap();
    library.write(|db| Ok(db.execute("DELETE FROM index_parts WHERE id >= 512", [])?)).unwrap();
    agrees(&library, &games);
    assert!(count("unindexed") == 0 && count("blocks") < 2 * blocks / 3);
}
