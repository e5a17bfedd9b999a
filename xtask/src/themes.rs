//! Not built yet.

/// Not built yet
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("this task is not built yet")
    }
}
