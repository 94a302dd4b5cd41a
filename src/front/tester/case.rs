//! A case of any problem. It hides the problem's type, so that the tester is compiled only once.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

use super::compare::Comparison;
use crate::Limits;
use crate::front::judge::{self, Method, Problem};
use crate::front::{Language, Message};

const IS_SMALL: &str = "a legal case is answered within no limits";

#[derive(Clone)]
pub struct Case(Rc<dyn Question>);

pub trait Question {
    /// As it stands in a clean file.
    fn text(&self) -> &str;

    fn expected(&self) -> &str;

    /// Takes this case's lines from a program's output, and says what is wrong with them.
    fn check(&self, output: &mut dyn Iterator<Item = &str>) -> Result<(), Message>;

    /// The answer by the classic method, worked out afresh so that it can be timed.
    fn textbook(&self) -> Option<String> {
        None
    }

    /// The time that the user's reference took.
    fn reference_time(&self) -> Duration {
        Duration::ZERO
    }

    /// Strictly simpler legal cases, the boldest first.
    fn simpler(&self) -> Vec<Case> {
        Vec::new()
    }

    /// The answer by the problem's misreading of this number.
    fn misread(&self, _rule: usize) -> Option<String> {
        None
    }

    /// Why the expected answer is right.
    fn explain(&self) -> Option<Message> {
        None
    }

    /// The same as SVG.
    fn picture(&self, _language: Language) -> Option<String> {
        None
    }
}

impl Case {
    /// `case` must be legal.
    pub fn of<P: Problem>(case: P::Case) -> Self {
        Self(Rc::new(Known::<P> { text: P::write(&case), case, expected: OnceCell::new() }))
    }

    /// An input, and what the user's reference made of it.
    pub fn answered(text: String, output: &str, time: Duration, comparison: Comparison) -> Self {
        let lines = output.trim_ascii_end().lines();
        let expected = lines.flat_map(|line| [line.trim_ascii_end(), "\n"]).collect();
        Self(Rc::new(Answered { text, expected, time, comparison }))
    }
}

impl Deref for Case {
    type Target = dyn Question;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

struct Known<P: Problem> {
    case: P::Case,
    text: String,
    expected: OnceCell<String>,
}

impl<P: Problem> Known<P> {
    fn output(&self, method: Method) -> String {
        judge::output::<P>(&self.case, method, &limits()).expect(IS_SMALL)
    }
}

impl<P: Problem> Question for Known<P> {
    fn text(&self) -> &str {
        &self.text
    }

    fn expected(&self) -> &str {
        self.expected.get_or_init(|| self.output(Method::Auto))
    }

    fn check(&self, mut output: &mut dyn Iterator<Item = &str>) -> Result<(), Message> {
        P::check(&self.case, self.expected(), &mut output)
    }

    fn textbook(&self) -> Option<String> {
        Some(self.output(Method::Textbook))
    }

    fn simpler(&self) -> Vec<Case> {
        P::shrink(&self.case).into_iter().filter(P::is_legal).map(Case::of::<P>).collect()
    }

    fn misread(&self, rule: usize) -> Option<String> {
        (P::MISREADINGS[rule].answer)(&self.case)
    }

    fn explain(&self) -> Option<Message> {
        let answer = P::answer(&self.case, Method::Auto, &limits()).ok()?;
        Some(P::explain(&self.case, &answer, &limits()))
    }

    fn picture(&self, language: Language) -> Option<String> {
        let answer = P::answer(&self.case, Method::Auto, &limits()).ok()?;
        P::picture(&self.case, &answer, &limits(), language)
    }
}

struct Answered {
    text: String,
    expected: String,
    time: Duration,
    comparison: Comparison,
}

impl Question for Answered {
    fn text(&self) -> &str {
        &self.text
    }

    fn expected(&self) -> &str {
        &self.expected
    }

    fn check(&self, output: &mut dyn Iterator<Item = &str>) -> Result<(), Message> {
        self.comparison.check(&self.expected, output)
    }

    fn reference_time(&self) -> Duration {
        self.time
    }
}

fn limits() -> Limits<'static> {
    Limits::default().threads(1)
}
