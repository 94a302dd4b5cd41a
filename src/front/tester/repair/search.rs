//! The search: rounds of edits go through the sieve, and the best survivor is tested for real.

use std::collections::BTreeSet;
use std::time::Duration;

use super::edit::{Cost, Edit, Pen};
use super::outline::Outline;
use super::sieve::Sieve;
use super::{omissions, ranking, sizes, slips};
use crate::front::Message;
use crate::front::messages::tester as say;
use crate::front::tester::case::Case;
use crate::front::tester::exam::Suite;
use crate::front::tester::host::Host;
use crate::front::tester::session::{Bench, Options, Subject};
use crate::front::tester::source::{Recipe, Source};

/// The edits up to each of these costs make a round. Most searches end in the first.
const ROUNDS: [Cost; 2] = [16, Cost::MAX];
/// The most edits in a round, the cheapest first.
const MOST_EDITS: usize = 3000;
/// The most letters of inputs, and the most lines of answers, that an edit may put in a string.
const MOST_WORDS: usize = 12;

pub struct Search<'a, H: Host> {
    /// With the suites of both seeds.
    pub bench: Bench<'a, H>,
    pub source: &'a Source,
    pub recipe: &'a Recipe,
    pub outline: &'a Outline<'a>,
    pub counterexample: &'a [Case],
    /// What an edit must pass before it is built. It grows by what built edits have failed.
    pub inputs: Vec<Vec<Case>>,
    /// Whether the fault may show only in a checked build.
    pub is_checked: bool,
    /// Whether the fault is that it runs out of time.
    pub is_slow: bool,
    /// No edit is begun once the budget is spent.
    pub began: Duration,
    pub budget: Duration,
}

enum Finding {
    Repair(Edit),
    /// Two edits in different places pass, and neither is likelier.
    Rivals,
    Nothing,
}

/// An edit that has passed so far, with the code that it has been seen to reach.
struct Survivor {
    place: usize,
    reached: BTreeSet<usize>,
    /// The inputs on which its fuel ran out.
    doubts: i32,
}

impl<H: Host> Search<'_, H> {
    /// `crash` is the line on which the program crashed, if it did.
    pub async fn run(&mut self, crash: Option<usize>) -> Result<Option<Edit>, Message> {
        let sizes = crash.map_or(Vec::new(), |line| sizes::suggest(self.outline, line));
        if let Some(edit) = self.first_confirmed(distinct(sizes)).await? {
            return Ok(Some(edit));
        }
        let mut edits = edits(self.outline, &self.words());
        for most in ROUNDS {
            let round = edits.drain(..edits.partition_point(|it| it.cost <= most)).take(MOST_EDITS);
            let (within, alone): (Vec<_>, Vec<_>) = round.partition(|it| it.site.is_some());
            let found = match self.sift(within).await? {
                Finding::Repair(edit) => Some(edit),
                Finding::Rivals => return Ok(None),
                Finding::Nothing => self.first_confirmed(alone).await?,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// The letters of the inputs and the lines of the answers, other than numbers.
    fn words(&self) -> Vec<String> {
        let cases = || self.inputs.iter().flatten();
        let is_plain = |text: &str| !text.contains(['"', '\'', '\\']);
        let letters = cases().flat_map(|case| case.text().chars());
        let letters = letters.filter(|it| it.is_ascii_graphic() && !it.is_ascii_digit());
        let lines = cases().flat_map(|case| case.expected().lines());
        let lines = lines.filter(|line| line.starts_with(char::is_alphabetic));
        let kinds: [BTreeSet<_>; 2] =
            [letters.map(String::from).collect(), lines.map(String::from).collect()];
        kinds
            .into_iter()
            .flat_map(|words| words.into_iter().filter(|it| is_plain(it)).take(MOST_WORDS))
            .collect()
    }

    async fn sift(&mut self, edits: Vec<Edit>) -> Result<Finding, Message> {
        if edits.is_empty() || self.is_over() {
            return Ok(Finding::Nothing);
        }
        let (host, outline) = (self.bench.host, self.outline);
        host.progress(say::seeking_line(edits.len()), self.share());
        let sieve = Sieve::new(host, self.recipe, outline, edits, self.is_checked).await?;
        let Some(sieve) = sieve else { return Ok(Finding::Nothing) };
        let mut alive = self.in_reach(&sieve).await?;
        let (mut reached, mut tried, mut best) = (BTreeSet::new(), 0, None::<(i32, &Edit)>);
        loop {
            for number in tried..self.inputs.len() {
                alive = self.survivors(&sieve, alive, number, &mut reached).await?;
            }
            tried = self.inputs.len();
            let ranked = alive.iter().filter_map(|it| {
                let edit = &sieve.edits[it.place];
                let cost = ranking::cost(outline, edit, &(&reached - &it.reached))?;
                Some((cost + it.doubts, edit, it.place))
            });
            // Once an edit is confirmed, only a rival that is as likely can still matter.
            let matters = |&(cost, edit, _): &(i32, &Edit, usize)| {
                best.is_none_or(|it| cost <= it.0 && ranking::are_rivals(outline, it.1, edit))
            };
            let next =
                ranked.filter(matters).min_by_key(|it| (it.0, !ranking::is_in_copy(outline, it.1)));
            let Some((cost, edit, place)) = next.filter(|_| !self.is_over()) else {
                return Ok(best.map_or(Finding::Nothing, |it| Finding::Repair(it.1.clone())));
            };
            if self.confirm(edit).await? && best.replace((cost, edit)).is_some() {
                return Ok(Finding::Rivals);
            }
            alive.retain(|it| it.place != place);
        }
    }

    /// The edits in code that the counterexample runs, the likeliest first. No other can mend it.
    async fn in_reach(&self, sieve: &Sieve<'_, H>) -> Result<Vec<Survivor>, Message> {
        let streams = self.bench.streams(self.source).1;
        let rig = self.bench.rig(&sieve.program, self.source.pace(false), &streams);
        let reached = sieve.mesh(&rig, self.counterexample, true).await?.reached;
        let mut places = sieve.usable.clone();
        places.retain(|&place| sieve.touches(place, &reached));
        places.sort_by_key(|&place| sieve.edits[place].cost);
        Ok(places
            .into_iter()
            .map(|place| Survivor { place, reached: BTreeSet::new(), doubts: 0 })
            .collect())
    }

    /// Those of the edits that pass this input. What the program itself reaches is added to `reached`.
    async fn survivors(
        &self,
        sieve: &Sieve<'_, H>,
        mut waiting: Vec<Survivor>,
        number: usize,
        reached: &mut BTreeSet<usize>,
    ) -> Result<Vec<Survivor>, Message> {
        if waiting.is_empty() {
            return Ok(waiting);
        }
        let streams = self.bench.streams(self.source).1;
        let rig = self.bench.rig(&sieve.program, self.source.pace(false), &streams);
        let (cases, mut passed) = (&self.inputs[number], Vec::new());
        let is_needed = cases.starts_with(self.counterexample);
        let mesh = sieve.mesh(&rig, cases, is_needed).await?;
        // A program may be slow and right, and so may an edit of it.
        if mesh.is_heavy && !is_needed && !self.is_slow {
            return Ok(waiting);
        }
        // Code that runs only on the way to a wrong answer, such as printing "NO", may rightly rest.
        reached.extend(mesh.reached.iter().filter(|_| !mesh.is_all_wrong));
        while !waiting.is_empty() && !self.is_over() {
            self.bench.host.progress(say::seeking_line(waiting.len() + passed.len()), self.share());
            let outcomes = sieve.run(&rig, &mesh, waiting.iter().map(|it| it.place)).await?;
            for (mut survivor, outcome) in waiting.drain(..outcomes.len()).zip(outcomes) {
                survivor.reached.extend(outcome.reached);
                // A right search may take far longer than one that a slip cuts short.
                let is_doubtful = outcome.is_spent && !is_needed;
                if is_doubtful {
                    survivor.reached.extend(&mesh.reached);
                    survivor.doubts += 1;
                }
                passed.extend((outcome.passed || is_doubtful).then_some(survivor));
            }
        }
        Ok(passed)
    }

    async fn first_confirmed(&mut self, edits: Vec<Edit>) -> Result<Option<Edit>, Message> {
        for edit in edits {
            if !self.is_over() && self.confirm(&edit).await? {
                return Ok(Some(edit));
            }
        }
        Ok(None)
    }

    /// Whether the edited program passes a whole test. What it fails, later edits must pass.
    async fn confirm(&mut self, edit: &Edit) -> Result<bool, Message> {
        self.bench.host.progress(say::confirming(), self.share());
        let edited = self.source.with_text(edit.applied(self.outline.source));
        let mut exam = self.bench.exam.clone();
        exam.suites.insert(0, Suite::given(self.counterexample.to_vec()));
        let options = Options { is_brief: true, ..Options::default() };
        let bench = Bench { exam: &exam, ..self.bench };
        let report = bench.test(Subject::Source(&edited), options, async || Ok(None)).await;
        let is_accepted = report.is_accepted();
        self.inputs.extend(report.fault.map(|it| it.cases).filter(|it| !self.inputs.contains(it)));
        report.error.map_or(Ok(is_accepted), Err)
    }

    /// How much of the budget is spent.
    fn share(&self) -> f64 {
        self.bench.host.now().saturating_sub(self.began).div_duration_f64(self.budget)
    }

    fn is_over(&self) -> bool {
        self.share() >= 1.0 || self.bench.host.is_stopped()
    }
}

/// All edits, the likeliest first. A string may be given any of the `words`.
pub fn edits(outline: &Outline, words: &[String]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for number in 0..outline.sites.len() {
        let mut pen = Pen::new(outline, number, &mut edits);
        slips::suggest(&mut pen, words);
        omissions::suggest(&mut pen);
    }
    distinct(edits)
}

/// The edits by their cost, and each only once.
fn distinct(mut edits: Vec<Edit>) -> Vec<Edit> {
    let mut seen = BTreeSet::new();
    edits.sort_by_key(|edit| edit.cost);
    edits.retain(|it| seen.insert((it.bytes.start, it.bytes.end, it.text.clone())));
    edits
}
