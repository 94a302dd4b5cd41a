//! One line of progress on standard error, if that is a terminal and the work is long.

use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressFinish};
use pourpath::Progress;

const QUIET_AT_FIRST: Duration = Duration::from_millis(300);

/// The line is cleared when this is dropped.
pub struct Meter {
    line: ProgressBar,
    began: Instant,
}

impl Meter {
    pub fn new() -> Self {
        let line = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        Self { line, began: Instant::now() }
    }

    pub fn say(&self, message: impl FnOnce() -> String) {
        if !self.line.is_hidden() && self.began.elapsed() >= QUIET_AT_FIRST {
            self.line.set_message(message());
            self.line.tick();
        }
    }

    pub fn show(&self, progress: Progress) {
        self.say(|| match progress {
            Progress::Bounds { found, bound } => {
                format!("the longest walk has {found} to {bound} steps")
            }
            Progress::Share(share) if share > 0.001 => {
                let left = self.began.elapsed().mul_f64((1.0 / share - 1.0).max(0.0));
                format!("{:.0}% done, about {} left", share * 100.0, HumanDuration(left))
            }
            Progress::States(states) => format!("{} states searched", HumanCount(states)),
            _ => "working".to_owned(),
        });
    }
}
