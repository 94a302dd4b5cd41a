//! The cases that a program is tested on, and the rules of the judge that they come from.

use std::collections::BTreeSet;

use rand::SeedableRng;

use super::case::Case;
use super::layout::Layout;
use crate::front::judge::{self, ForProblem, Framing, Input, Judge, Problem, Random, Site};
use crate::front::messages::common::on_line;
use crate::front::messages::{coach, tester as say};
use crate::front::read::{Encoding, Text};
use crate::front::{Message, require};

/// Experiments draw on the sample and the suites after it, which have the smallest cases.
const PROBED_SUITES: usize = 3;
/// Of a suite's cases, at most one in so many is trivial.
const TRIVIAL_ONE_IN: usize = 12;
/// A test set is for people to look through, too.
const MOST_FILES_PER_SUITE: usize = 20;
/// An output that is pasted by hand should not be long.
const MOST_CASES_HANDED_OUT: usize = 300;

#[derive(Clone)]
pub struct Exam {
    /// None for a problem of the user's own.
    pub(super) judge: Option<Judge>,
    pub(super) site: Site,
    pub(super) framing: Framing,
    pub(super) cases_per_file: usize,
    /// The judge's own limit on that.
    pub(super) most_cases: Option<usize>,
    /// Whether a case can have several right outputs.
    pub needs_checker: bool,
    pub(super) misreadings: Vec<Message>,
    pub(super) seed: u64,
    pub(super) suites: Vec<Suite>,
    /// Whether those are a judge problem's own suites.
    pub(super) is_whole: bool,
    /// The user's own file of the only suite, byte for byte.
    pub(super) given: Option<Vec<u8>>,
    /// Varied cases that are quick to answer.
    pub(super) probes: Vec<Case>,
}

#[derive(Clone)]
pub struct Suite {
    pub name: String,
    pub kind: Message,
    /// What to tell the author of a program that is too slow on it.
    pub advice: Option<Message>,
    /// Whether the user wrote its cases.
    pub is_given: bool,
    pub cases: Vec<Case>,
}

/// A file of input and its right output.
#[derive(Clone)]
pub struct TestFile {
    pub name: String,
    pub is_sample: bool,
    /// Whether the user wrote it.
    pub is_given: bool,
    pub cases: usize,
    pub input: String,
    pub output: String,
}

impl Exam {
    /// The sample, and then the problem's own suites.
    pub fn new(judge: Judge, seed: u64) -> Self {
        Self { judge: Some(judge), site: judge.site(), ..judge.run(Compose { seed }) }
    }

    /// The user's own input, which must hold cases that the judge could give.
    pub fn given(judge: Judge, input: &[u8]) -> Result<Self, Message> {
        let (cases, exam) = (judge.run(Read { input })?, Self::new(judge, 1));
        // Cases that no judge would give together are run one by one.
        let is_one_file = exam.framing != Framing::Single || cases.len() == 1;
        Ok(Self {
            suites: vec![Suite::given(cases)],
            given: is_one_file.then(|| input.to_vec()),
            is_whole: false,
            ..exam
        })
    }

    pub(super) fn custom(seed: u64) -> Self {
        Self {
            judge: None,
            site: Site::ANY,
            framing: Framing::Single,
            cases_per_file: 1,
            most_cases: Some(1),
            needs_checker: false,
            misreadings: Vec::new(),
            seed,
            suites: Vec::new(),
            is_whole: false,
            given: None,
            probes: Vec::new(),
        }
    }

    pub fn problem(&self) -> &'static str {
        self.judge.map_or("custom", Judge::name)
    }

    /// A suite's cases, file by file. Only a judge problem's own are thinned, to `most` files.
    pub(super) fn files<'a>(&self, suite: &'a Suite, most: usize) -> Vec<&'a [Case]> {
        self.thinned(suite, if self.is_whole { most } else { usize::MAX })
    }

    /// At most so many of a suite's files, but all of those that the user wrote.
    pub(super) fn thinned<'a>(&self, suite: &'a Suite, most: usize) -> Vec<&'a [Case]> {
        let size = if self.given.is_some() { usize::MAX } else { self.cases_per_file };
        let files: Vec<_> = suite.cases.chunks(size).collect();
        if suite.is_given { files } else { spread(&files, most) }
    }

    /// The tests as files, named so that they sort in the order to run them.
    pub fn test_set(&self) -> Vec<TestFile> {
        let mut tests = Vec::new();
        for (number, suite) in self.suites.iter().enumerate() {
            let files = self.thinned(suite, MOST_FILES_PER_SUITE);
            for (part, cases) in (1..).zip(&files) {
                let part = if files.len() > 1 { format!("-{part:02}") } else { String::new() };
                tests.push(TestFile {
                    name: format!("{number:02}-{}{part}", suite.name),
                    is_sample: number == 0,
                    is_given: suite.is_given,
                    cases: cases.len(),
                    input: Layout::Clean.write(self.framing, cases),
                    output: cases.iter().map(|case| case.expected()).collect(),
                });
            }
        }
        tests
    }

    /// One of an endless round of input files, each with cases from all suites if a file can.
    pub fn handout(&self, number: usize) -> String {
        let (suites, room) = (&self.suites[1..], self.cases_per_file.min(MOST_CASES_HANDED_OUT));
        let each = room.div_ceil(suites.len());
        let mut cases = Vec::new();
        for suite in suites.iter().cycle().skip(number % suites.len()).take(suites.len()) {
            // Neighbours stay together, as they were put so on purpose. The later ones are harder.
            let runs: Vec<_> = suite.cases.rchunks(each).collect();
            cases.extend_from_slice(runs[number % runs.len()]);
        }
        Layout::Clean.write(self.framing, &cases[..room.min(cases.len())])
    }
}

impl Suite {
    pub fn given(cases: Vec<Case>) -> Self {
        let (name, kind) = ("given".to_owned(), say::the_given_input());
        Self { name, kind, advice: None, is_given: true, cases }
    }
}

/// At most `most` of `items`, evenly spread from the first to the last.
pub fn spread<T: Clone>(items: &[T], most: usize) -> Vec<T> {
    let count = most.min(items.len());
    (0..count).map(|i| items[i * (items.len() - 1) / (count - 1).max(1)].clone()).collect()
}

struct Compose {
    seed: u64,
}

impl ForProblem for Compose {
    type Output = Exam;

    fn run<P: Problem>(self) -> Exam {
        let cases = judge::read_all::<P>(P::SAMPLE).expect("the sample is clean");
        let mut own = vec![judge::Suite { name: "sample", kind: say::the_sample(), cases }];
        own.extend(P::suites(&mut Random::seed_from_u64(self.seed)));
        let mut seen = BTreeSet::new();
        let suites: Vec<_> = own.into_iter().map(|it| weeded::<P>(it, &mut seen)).collect();
        Exam {
            framing: P::FRAMING,
            cases_per_file: judge::cases_per_file::<P>(),
            most_cases: if P::FRAMING == Framing::Single { Some(1) } else { P::MOST_CASES },
            needs_checker: P::NEEDS_CHECKER,
            misreadings: P::MISREADINGS.iter().map(|rule| (rule.cause)()).collect(),
            probes: suites.iter().take(PROBED_SUITES).flat_map(|it| it.cases.clone()).collect(),
            suites,
            is_whole: true,
            ..Exam::custom(self.seed)
        }
    }
}

/// `suite` with none of the cases `seen` so far, and few trivial ones.
fn weeded<P: Problem>(suite: judge::Suite<P::Case>, seen: &mut BTreeSet<String>) -> Suite {
    // Where a file has many cases, these two are there for their order or for being well known.
    let is_left_whole =
        P::FRAMING != Framing::Single && ["sample", "alternating"].contains(&suite.name);
    let (mut cases, mut trivial) = (Vec::new(), 0);
    for case in suite.cases {
        let (is_trivial, case) = (P::is_trivial(&case), Case::of::<P>(case));
        let is_wanted = !is_trivial || trivial * TRIVIAL_ONE_IN <= cases.len();
        if is_left_whole || (is_wanted && seen.insert(case.text().to_owned())) {
            trivial += usize::from(is_trivial);
            cases.push(case);
        }
    }
    let (name, advice) = (suite.name.to_owned(), P::advice(suite.name));
    Suite { name, kind: suite.kind, advice, is_given: false, cases }
}

struct Read<'a> {
    input: &'a [u8],
}

impl ForProblem for Read<'_> {
    type Output = Result<Vec<Case>, Message>;

    fn run<P: Problem>(self) -> Self::Output {
        let mut cases = Vec::new();
        Input::new(Text::new(self.input, Encoding::default(), drop)).each_case::<P>(
            |case, line| {
                let case = case?;
                require!(P::is_legal(&case), on_line(line, coach::outside_limits(P::bounds())));
                cases.push(Case::of::<P>(case));
                Ok(())
            },
        )?;
        require!(!cases.is_empty(), on_line(1, coach::no_case()));
        Ok(cases)
    }
}
