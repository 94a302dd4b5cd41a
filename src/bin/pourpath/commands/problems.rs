//! Not built yet.

pub fn run() -> anyhow::Result<crate::Exit> {
    anyhow::bail!("not built yet")
}
