//! Not built yet.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<crate::Exit> {
    anyhow::bail!("not built yet")
}
