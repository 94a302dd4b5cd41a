//! The list of judges. A new one needs its file, and its `mod` line, and two lines here.

use super::*;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Judge {
    #[value(alias = "zoj2110")]
    Hdu1010,
    Hdu1495,
}

impl Judge {
    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            Self::Hdu1010 => job.run::<hdu1010::Hdu1010>(),
            Self::Hdu1495 => job.run::<hdu1495::Hdu1495>(),
        }
    }
}
