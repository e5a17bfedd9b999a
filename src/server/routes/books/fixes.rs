//! Making and withdrawing corrections.

use axum::extract::State;
use fireside_reader::{Fix, Fixes};
use serde::Deserialize;
use serde_json::Value;

use super::{lectern, shape};
use crate::library::BookId;
use crate::server::App;
use crate::server::extract::{Body, Segments};
use crate::server::reply::{self, Fault, Reply};

#[derive(Deserialize)]
pub struct Correction {
    /// The revision of the book that the user has before him.
    revision: i64,
    /// A line of a file of fixes.
    fix: String,
}

pub async fn add(
    State(app): State<App>,
    Segments(id): Segments<BookId>,
    Body(asked): Body<Correction>,
) -> Reply {
    reply::answer(move || {
        asked.apply(&app, id, |mut fixes, fix| {
            fixes.add(fix);
            fixes
        })
    })
    .await
}

pub async fn withdraw(
    State(app): State<App>,
    Segments(id): Segments<BookId>,
    Body(asked): Body<Correction>,
) -> Reply {
    reply::answer(move || {
        asked.apply(&app, id, |fixes, fix| {
            let mut others = Fixes::default();
            fixes.iter().filter(|&kept| *kept != fix).for_each(|kept| others.add(kept.clone()));
            others
        })
    })
    .await
}

impl Correction {
    fn apply(
        &self,
        app: &App,
        id: BookId,
        change: impl FnOnce(Fixes, Fix) -> Fixes,
    ) -> Result<Value, Fault> {
        let fix = self.fix.parse().map_err(Fault::refused)?;
        let fixes = change(lectern::fixes_of(&app.library.book(id)?)?, fix);
        Ok(shape::spine(&app.library.correct_book(id, self.revision, &fixes.to_string())?))
    }
}
