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
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pourpath::front::Message;
use pourpath::front::messages::common::at;
use pourpath::front::tester::class::one_line;
use pourpath::front::tester::{Build, Built, Host, Request, Run};

use crate::{interrupt, terminal};
pub use program::Program;
pub use system::command_line;

/// A build that goes on in the background.
struct Foreseen {
    build: Build,
    thread: JoinHandle<Result<Built<Program>, Message>>,
}

pub struct Computer {
    began: Instant,
    /// A line of progress on a terminal, which keeps turning while a program runs.
    spinner: ProgressBar,
    /// What that line begins with, when there are many programs.
    pub heading: RefCell<Option<String>>,
    foreseen: RefCell<Option<Foreseen>>,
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
        let (heading, foreseen) = Default::default();
        let computer = Self { began: Instant::now(), spinner, heading, foreseen };
        let whole = async {
            let done = work(&computer).await;
            computer.await_foreseen();
            done
        };
        match interrupt::deferred(|| pin!(whole).poll(&mut Context::from_waker(Waker::noop()))) {
            Poll::Ready(done) => done,
            Poll::Pending => unreachable!("this host blocks, and never yields"),
        }
    }

    fn await_foreseen(&self) -> Option<Result<Built<Program>, Message>> {
        self.foreseen.take()?.thread.join().ok()
    }

    /// Prints with the line of progress out of the way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.spinner.suspend(print)
    }
}

impl Host for Computer {
    type Program = Program;

    async fn build(&self, build: &Build) -> Result<Built<Program>, Message> {
        let is_foreseen = self.foreseen.borrow().as_ref().is_some_and(|it| it.build == *build);
        let built = is_foreseen.then(|| self.await_foreseen()).flatten();
        built.unwrap_or_else(|| toolchain::build(build))
    }

    fn foresee(&self, build: &Build) {
        self.await_foreseen();
        let (build, copy) = (build.clone(), build.clone());
        let thread = thread::Builder::new().spawn(move || toolchain::build(&copy));
        self.foreseen.replace(thread.ok().map(|thread| Foreseen { build, thread }));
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
