//! The speed of `convert --check`, beside pgn-reader with shakmaty.

pub fn bench(_rounds: u32) -> anyhow::Result<()> {
    anyhow::bail!("this benchmark is not built yet")
}
