//! Not built yet.

/// Not built yet
#[derive(clap::Subcommand)]
pub enum Task {}

impl Task {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("this task is not built yet")
    }
}
