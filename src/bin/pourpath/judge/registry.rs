//! The list of judges. A new one needs its file, and its `mod` line, and two lines here.

use super::*;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Judge {
    #[value(alias = "zoj2110")]
    Hdu1010,
    Hdu1495,
    Poj3414,
    Uva571,
    Uva10603,
    Milk3,
    Pour1,
}

impl Judge {
    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            Self::Hdu1010 => job.run::<hdu1010::Hdu1010>(),
            Self::Hdu1495 => job.run::<hdu1495::Hdu1495>(),
            Self::Poj3414 => job.run::<poj3414::Poj3414>(),
            Self::Uva571 => job.run::<uva571::Uva571>(),
            Self::Uva10603 => job.run::<uva10603::Uva10603>(),
            Self::Milk3 => job.run::<milk3::Milk3>(),
            Self::Pour1 => job.run::<pour1::Pour1>(),
        }
    }
}
