//! This computer as the tester's host: its compilers, processes, files and terminal.

mod desk;
pub mod files;
mod process;
mod program;
mod scratch;
mod system;
mod toolchain;

use std::cell::RefCell;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pourpath::front::Message;
use pourpath::front::messages::common::at;
use pourpath::front::tester::class::one_line;
use pourpath::front::tester::{Build, Built, Host, Request, Run};

use crate::{interrupt, terminal};
pub use program::Program;
pub use system::command_line;

pub struct Computer {
    began: Instant,
    /// A line of progress on a terminal, which keeps turning while a program runs.
    spinner: ProgressBar,
    /// What that line begins with, when there are many programs.
    pub heading: RefCell<Option<String>>,
}

impl Computer {
    /// Does `work` with the tester. Ctrl-C is put off until its programs and files are gone.
    pub fn with<T>(work: impl AsyncFnOnce(&Self) -> T) -> T {
        let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("a valid template");
        let spinner =
            ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(100));
        }
        let computer = Self { began: Instant::now(), spinner, heading: RefCell::default() };
        let context = &mut Context::from_waker(Waker::noop());
        match interrupt::deferred(|| pin!(work(&computer)).poll(context)) {
            Poll::Ready(done) => done,
            Poll::Pending => unreachable!("this host blocks, and never yields"),
        }
    }
}

impl Host for Computer {
    type Program = Program;

    async fn build(&self, build: &Build) -> Result<Built<Program>, Message> {
        toolchain::build(build)
    }

    async fn run(&self, program: &Program, request: &Request<'_>) -> Result<Run, Message> {
        program.run(request)
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn progress(&self, doing: Message, _: f64) {
        let line = self.heading.borrow().as_ref().map_or(doing.clone(), |it| at(it, doing));
        self.spinner.set_message(one_line(line.text(terminal::language())));
    }

    fn is_stopped(&self) -> bool {
        interrupt::seen()
    }
}
