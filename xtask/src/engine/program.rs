//! Another program as a player.

use anyhow::{Context, Result};
use fireside_engine::uci::{Program, Setup};

use super::allowance::HASH_MEGABYTES;

/// The program of a command line that has any options after it, each as `,NAME=VALUE`. It has one
/// thread, no book and no pondering.
pub fn start(description: &str) -> Result<Program> {
    let mut parts = description.split(',');
    let mut words = parts.next().unwrap_or_default().split_whitespace().map(String::from);
    let program = words.next().context("a player needs a name")?.into();
    let mut setup = Setup { program, arguments: words.collect(), options: Vec::new() };
    let greet = |program: &Program| program.greet().with_context(|| description.to_owned());
    let (_, offered) = greet(&Program::new(setup.clone()))?;

    let hash = HASH_MEGABYTES.to_string();
    let fair = [("Threads", "1"), ("OwnBook", "false"), ("Ponder", "false"), ("Hash", &hash)];
    let fair = fair.into_iter().filter(|(name, _)| offered.iter().any(|it| it == name));
    let asked = parts.map(|option| option.split_once('=').unwrap_or((option, "")));
    setup.options = fair.chain(asked).map(|(name, value)| (name.into(), value.into())).collect();
    let program = Program::new(setup);
    greet(&program).map(|_| program)
}
