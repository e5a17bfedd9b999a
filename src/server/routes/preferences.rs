//! The user's standing choices, which the terminal shares.

use std::collections::BTreeMap;

use axum::Router;
use axum::extract::State;
use axum::routing::get;
use serde_json::Value;

use crate::library::{Preference, Preferences};
use crate::server::App;
use crate::server::extract::{self, Body};
use crate::server::reply::{self, Reply};

pub fn routes() -> Router<App> {
    Router::new().route("/preferences", get(list).patch(change))
}

/// Each preference under its key.
pub fn listed(chosen: &Preferences) -> Value {
    Preference::ALL.iter().map(|&preference| (preference.key(), chosen.get(preference))).collect()
}

async fn list(State(app): State<App>) -> Reply {
    reply::answer(move || Ok(listed(&app.library.preferences()?))).await
}

async fn change(State(app): State<App>, Body(changes): Body<BTreeMap<String, String>>) -> Reply {
    let mut checked = Vec::new();
    for (key, value) in &changes {
        let preference = extract::one_of("a preference", key, &Preference::ALL, Preference::key)?;
        checked.push((preference, preference.choice(value)?));
    }
    reply::answer(move || {
        for (preference, value) in checked {
            app.library.prefer(preference, value)?;
        }
        Ok(listed(&app.library.preferences()?))
    })
    .await
}
