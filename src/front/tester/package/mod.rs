//! A whole problem package, in the legacy format that problemtools reads.
//!
//! A package must stand alone, so its programs are C++ of their own. They share nothing with the
//! solvers, and `verifyproblem` sets them against the expected answers.

pub mod archive;

use super::exam::Exam;
use crate::front::judge::{Judge, Tolerance};

/// Where the problem's own judge states none.
const SECONDS: u64 = 2;
/// DOMjudge keeps 128 MB of a limit for Java itself, and fails if that leaves nothing.
const LEAST_MEMORY_MB: u64 = 256;

/// Every file but the test data, by its path in the package.
pub fn files(judge: Judge, exam: &Exam) -> Vec<(&'static str, String)> {
    let (name, Parts { statement, solution, mistake: [right, wrong] }) =
        (judge.name(), parts(judge));
    let validation = match exam.site.trailing_spaces {
        _ if exam.needs_checker => "validation: custom",
        Tolerance::Allowed => "validator_flags: case_sensitive",
        _ => "validator_flags: case_sensitive space_change_sensitive",
    };
    let memory = exam.site.memory_mb.map(|it| it.max(LEAST_MEMORY_MB));
    let memory = memory.map_or(String::new(), |it| format!("limits:\n  memory: {it}\n"));
    let seconds = exam.site.seconds.unwrap_or(SECONDS);
    let limits = judge.format().to_string().replace("<=", r"$\le$").replace(">=", r"$\ge$");
    let mut files = vec![
        ("problem.yaml", format!("name: {name}\n{validation}\n{memory}")),
        ("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
        (
            "problem_statement/problem.en.tex",
            format!("\\problemname{{{name}}}\n\n{statement}\n\n{limits}\n"),
        ),
        (
            "input_validators/validate.cpp",
            include_str!("validate.cpp").replace("PROBLEM_NAME", name),
        ),
        ("submissions/accepted/right.cpp", solution.to_owned()),
        ("submissions/wrong_answer/wrong.cpp", solution.replacen(right, wrong, 1)),
    ];
    if exam.needs_checker {
        files.push(("output_validators/check.cpp", checker(exam, include_str!("icpc_main.cpp"))));
    }
    files
}

/// The program that replays plans, with the `main` that a judge's convention asks for.
fn checker(exam: &Exam, main: &str) -> String {
    let minds = |tolerance| (tolerance == Tolerance::Refused).to_string();
    include_str!("check.cpp")
        .replace("PROBLEM_NAME", exam.problem())
        .replace("PROBLEM_MINDS_SPACES", &minds(exam.site.trailing_spaces))
        .replace("PROBLEM_MINDS_NEWLINE", &minds(exam.site.no_last_newline))
        + main
}

struct Parts {
    statement: &'static str,
    solution: &'static str,
    /// A part of the solution, and what people write in its place.
    mistake: [&'static str; 2],
}

fn parts(judge: Judge) -> Parts {
    match judge {
        Judge::Hdu1010 | Judge::Zoj2110 => Parts {
            statement: "A case is a line with N, M and T, and then N rows of M cells: S (the start), D (the \
                door), X (a wall) or a full stop (floor). A step goes up, down, left or right, never into \
                a wall or into a cell for a second time. Print YES if a walk from S first reaches the door \
                at exactly step T, and else NO.",
            solution: include_str!("solutions/hdu1010.cpp"),
            mistake: ["return left == 0;", "return left >= 0;"],
        },
        Judge::Hdu1495 => Parts {
            statement: "A case is a line with S, N and M: a full bottle, and two empty cups. A pour goes on \
                until one vessel is empty or the other is full. Print the fewest pours that leave half of S \
                in each of two vessels, or NO.",
            solution: include_str!("solutions/hdu1495.cpp"),
            mistake: ["units % 2", "s % 2"],
        },
        Judge::Poj3414 => Parts {
            statement: "The input is A, B and C. Pots 1 and 2 hold A and B, and are empty. FILL(i) fills a \
                pot, DROP(i) empties it, and POUR(i,j) pours until pot i is empty or pot j is full. Print the \
                fewest moves that leave C in a pot: their number, and then a move on each line. If there are \
                none, print impossible.",
            solution: include_str!("solutions/poj3414.cpp"),
            mistake: ["x == c || y == c", "y == c"],
        },
        Judge::Uva571 | Judge::Zoj1005 | Judge::Poj1606 => Parts {
            statement: "A case is a line with Ca, Cb and N. Jugs A and B hold Ca and Cb, and are empty. The \
                moves are fill A, fill B, empty A, empty B, pour A B and pour B A; a pour goes on until one jug \
                is empty or the other is full. Print any moves that leave N in a jug, a move on each line, and \
                then the line success.",
            solution: include_str!("solutions/uva571.cpp"),
            mistake: ["while (y != n)", "while (y < n)"],
        },
        Judge::Uva10603 => Parts {
            statement: "A case is a line with a, b, c and d. Three jugs hold a, b and c, and only the third is \
                full. A pour goes on until one jug is empty or the other is full. Find the largest amount up to \
                d that some jug can come to hold. Print the least water that must be poured for that, and then \
                the amount.",
            solution: include_str!("solutions/uva10603.cpp"),
            mistake: ["poured + amount", "poured + 1"],
        },
        Judge::Milk3 | Judge::P1215 | Judge::Boj2251 => Parts {
            statement: "The input is A, B and C: three buckets, of which only C is full. A pour goes on until \
                one bucket is empty or the other is full. Print every amount that C can hold while A is empty, \
                in ascending order, on one line.",
            solution: include_str!("solutions/milk3.cpp"),
            mistake: ["b >= 0", "b > 0"],
        },
        Judge::Pour1 => Parts {
            statement: "A case is a, b and c, each on a line. Two vessels hold a and b, and are empty. A move \
                fills one, empties one, or pours until one is empty or the other is full. Print the fewest moves \
                that leave c in a vessel, or -1.",
            solution: include_str!("solutions/pour1.cpp"),
            mistake: ["moves(b, a, c)", "moves(a, b, c)"],
        },
    }
}
