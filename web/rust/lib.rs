//! The front layer for the browser page: a request in JSON, and its reply in both languages.
//!
//! `src/solver/protocol.ts` has the page's side of every type here.

mod board;
mod catalogue;
mod judge;
mod maze;
mod options;
mod page;
mod pour;
mod puzzle;
mod testing;

use std::cell::RefCell;

use pourpath::front::Message;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Catalogue,
    ReadBoard(board::Typed),
    Maze(maze::Form),
    Cuts(judge::Cases),
    Pour(pour::Form),
    ByHand(pour::Form),
    Hint(pour::Form),
    Compare(pour::Form),
    MakePuzzle(puzzle::Order),
    MakeBooklet(puzzle::Order),
    ReadPuzzle(puzzle::Form),
    SolvePuzzle(puzzle::Form),
    CheckPuzzle(puzzle::Form),
    HintPuzzle(puzzle::Form),
    Solve { problem: String, input: String },
    Test(testing::Order),
    Resume(testing::Outcome),
    Handout { problem: String, number: usize },
    Check { problem: String, input: String, output: String },
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes room for the next request.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.set(vec![0; length]);
    REQUEST.with_borrow_mut(|request| request.as_mut_ptr())
}

/// Tells the page the reply to the request that it has written.
#[unsafe(no_mangle)]
extern "C" fn call() {
    std::panic::set_hook(Box::new(|panic| page::tell(&json!({ "panic": panic.to_string() }))));
    pourpath::front::options::supply(options::name);
    let request = serde_json::from_slice(&REQUEST.take()).map_err(Message::verbatim);
    page::tell(&match request.and_then(answer) {
        // Unlike `json!`, this does not copy the reply, which may be large.
        Ok(reply) => Value::from_iter([("ok", reply)]),
        Err(message) => json!({ "error": page::translated(&message) }),
    });
}

fn answer(request: Request) -> Result<Value, Message> {
    match request {
        Request::Catalogue => Ok(catalogue::all()),
        Request::ReadBoard(typed) => maze::read(&typed),
        Request::Maze(form) => form.answer(),
        Request::Cuts(cases) => judge::cuts(cases),
        Request::Pour(form) => form.answer(),
        Request::ByHand(form) => form.by_hand(),
        Request::Hint(form) => form.hint(),
        Request::Compare(form) => form.compare(),
        Request::MakePuzzle(order) => order.make(),
        Request::MakeBooklet(order) => order.booklet(),
        Request::ReadPuzzle(form) => form.read(),
        Request::SolvePuzzle(form) => form.solve(),
        Request::CheckPuzzle(form) => form.check(),
        Request::HintPuzzle(form) => form.hint(),
        Request::Solve { problem, input } => Ok(judge::solve(problem.parse()?, &input)),
        Request::Test(order) => testing::start(order),
        Request::Resume(outcome) => testing::resume(Some(outcome)),
        Request::Handout { problem, number } => Ok(testing::handout(problem.parse()?, number)),
        Request::Check { problem, input, output } => {
            let report = testing::check(problem.parse()?, &input, output.clone())?;
            Ok(judge::single_out(report, problem.parse()?, &input, &output))
        }
    }
}
