//! The questions that can be asked of a maze, and what comes of them.

use serde::Deserialize;

use super::evidence::Evidence;
use super::proof::{Backing, Refusal};
use crate::maze::{Count, Lengths, Longest, Maze, Reason, Trail};
use crate::proof::Uncertified;
use crate::{Limit, Limits, Verdict};

/// What a walk takes in the output, besides a letter for each step.
const LISTED_BYTES: u64 = 32;

/// In JSON, such as `"lengths"`, `{"walk": {"steps": 7}}` or `{"list": {"most": 2, "length": "any"}}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Walk(Length),
    Lengths,
    Count(Length),
    /// How many walks have at most this many steps.
    CountUpTo(u64),
    ByLength,
    List {
        most: usize,
        length: Length,
    },
    Sample {
        draws: usize,
        length: Length,
        seed: u64,
    },
}

/// Which walks a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    Any,
    Steps(u64),
    Shortest,
    Longest,
}

pub struct Answer {
    pub maze: Maze,
    pub question: Question,
    pub found: Found,
    /// The limit that ran out, if one did. It may have cost only a detail of a decided answer.
    pub limit: Option<Limit>,
    /// Empty until [`Answer::with_evidence`].
    pub evidence: Evidence,
}

/// `steps` is the length that was asked for, or that the shortest or the longest turned out to be.
pub enum Found {
    Walk(Trail),
    /// The best walk found, and a length that none passes.
    Longest {
        best: Option<Trail>,
        bound: u64,
    },
    Lengths(Lengths),
    /// `only` is the walk itself, if there is just one.
    Count {
        total: Count,
        steps: Option<u64>,
        only: Option<Trail>,
    },
    ByLength(Vec<(u64, Count)>),
    /// `more` is whether there are others, unless a limit left that open.
    List {
        trails: Vec<Trail>,
        steps: Option<u64>,
        more: Option<bool>,
    },
    Sample {
        trails: Vec<Trail>,
        steps: Option<u64>,
        seed: u64,
    },
    No(Reason),
    Nothing,
}

/// What was found, and the limit that ran out. As an error, it ends the question early.
type Outcome = (Found, Option<Limit>);

impl Question {
    /// The maze's own memory counts against `limits`.
    pub fn answer(self, maze: Maze, limits: &Limits) -> Answer {
        self.answer_by(maze, limits, |maze, limits| self.ask(maze, limits))
    }

    /// The same answer, and its certificate if there is one.
    pub fn certified(self, maze: Maze, limits: &Limits) -> (Answer, Backing) {
        let mut backing = Err(Refusal::Answer(Uncertified::NoClaim));
        let answer = self.answer_by(maze, limits, |maze, limits| match self {
            Self::Walk(Length::Steps(steps)) => {
                let (verdict, certificate) = maze.certified_walk(steps, limits);
                backing = certificate.map_err(Refusal::Answer);
                Ok((Found::Walk(yes(verdict)?), None))
            }
            Self::Walk(Length::Longest) => {
                let (found, certificate) = maze.certified_longest(limits);
                backing = certificate.map_err(Refusal::Answer);
                longest(&found)
            }
            _ => {
                backing = Err(Refusal::Question);
                self.ask(maze, limits)
            }
        });
        (answer, backing)
    }

    /// The most output that a list of its walks can take.
    pub fn most_listed_bytes(self, maze: &Maze) -> u64 {
        let (Self::List { most: walks, length } | Self::Sample { draws: walks, length, .. }) = self
        else {
            return 0;
        };
        let steps = if let Length::Steps(steps) = length { Some(steps) } else { None };
        listed_bytes(most_steps(maze, steps)).saturating_mul(walks as u64)
    }

    fn answer_by(
        self,
        maze: Maze,
        limits: &Limits,
        ask: impl FnOnce(&Maze, &Limits) -> Result<Outcome, Outcome>,
    ) -> Answer {
        let own = (maze.rows() * maze.cols()) as u64;
        let asked = limits.less(own).map_err(|limit| (Found::Nothing, Some(limit)));
        let (Ok((found, limit)) | Err((found, limit))) = asked.and_then(|it| ask(&maze, &it));
        Answer { maze, question: self, found, limit, evidence: Evidence::default() }
    }

    fn ask(self, maze: &Maze, limits: &Limits) -> Result<Outcome, Outcome> {
        let found = match self {
            Self::Walk(Length::Steps(steps)) => Found::Walk(yes(maze.walk(steps, limits))?),
            Self::Walk(Length::Any | Length::Shortest) => Found::Walk(yes(maze.shortest(limits))?),
            Self::Walk(Length::Longest) => return longest(&maze.longest(limits)),
            Self::Lengths => {
                let lengths = maze.lengths(limits);
                if let Verdict::No(reason) = lengths.verdict() {
                    return Err((Found::No(reason), None));
                }
                let limit = lengths.limit();
                return Ok((Found::Lengths(lengths), limit));
            }
            Self::Count(length) => {
                let steps = length.steps(maze, limits)?;
                let total =
                    steps.map_or_else(|| maze.count(limits), |it| maze.count_steps(it, limits));
                return Ok(counted(yes(total)?, steps, maze, limits));
            }
            Self::CountUpTo(most) => {
                return Ok(counted(yes(maze.count_up_to(most, limits))?, None, maze, limits));
            }
            Self::ByLength => Found::ByLength(yes(maze.count_by_length(limits))?),
            Self::List { most, length } => {
                return list(maze, most, length.steps(maze, limits)?, limits);
            }
            Self::Sample { draws, length, seed } => {
                let steps = length.steps(maze, limits)?;
                let mut trails = Vec::new();
                let limit = match maze.sample_into(&mut trails, steps, draws, seed, limits) {
                    Verdict::Unknown(limit) if !trails.is_empty() => Some(limit),
                    verdict => yes(verdict).map(|()| None)?,
                };
                return Ok((Found::Sample { trails, steps, seed }, limit));
            }
        };
        Ok((found, None))
    }
}

impl Length {
    fn steps(self, maze: &Maze, limits: &Limits) -> Result<Option<u64>, Outcome> {
        Ok(match self {
            Self::Any => None,
            Self::Steps(steps) => Some(steps),
            Self::Shortest => Some(yes(maze.shortest(limits))?.length()),
            Self::Longest => match longest(&maze.longest(limits))? {
                (Found::Longest { bound, .. }, None) => Some(bound),
                unproved => return Err(unproved),
            },
        })
    }
}

fn yes<T>(verdict: Verdict<T, Reason>) -> Result<T, Outcome> {
    match verdict {
        Verdict::Yes(witness) => Ok(witness),
        Verdict::No(reason) => Err((Found::No(reason), None)),
        Verdict::Unknown(limit) => Err((Found::Nothing, Some(limit))),
    }
}

fn longest(longest: &Longest) -> Result<Outcome, Outcome> {
    if let Verdict::No(reason) = longest.verdict() {
        return Err((Found::No(reason), None));
    }
    let (best, bound) = (longest.trail().cloned(), longest.upper_bound());
    Ok((Found::Longest { best, bound }, longest.limit()))
}

/// The only walk of at most some length is the shortest, as is the only walk of all.
fn counted(total: Count, steps: Option<u64>, maze: &Maze, limits: &Limits) -> Outcome {
    let find = || steps.map_or_else(|| maze.shortest(limits), |steps| maze.walk(steps, limits));
    let (only, limit) = match (total.to_u128() == Some(1)).then(find) {
        Some(Verdict::Unknown(limit)) => (None, Some(limit)),
        found => (found.and_then(Verdict::witness), None),
    };
    (Found::Count { total, steps, only }, limit)
}

/// The list may take up to half of the memory, and the search has the rest.
fn list(maze: &Maze, most: usize, steps: Option<u64>, limits: &Limits) -> Result<Outcome, Outcome> {
    let wanted = Trail::bytes(most_steps(maze, steps)).saturating_mul(most as u64);
    let mut room = wanted.min(limits.memory() / 2);
    // A need names the search's part, and a higher limit gives the list more as well.
    let in_all = |limit| match limit {
        Some(Limit::Memory { needed: Some(it) }) => {
            Some(Limit::Memory { needed: Some(it.saturating_add(wanted.min(it))) })
        }
        other => other,
    };
    let limits = limits.memory_bytes(limits.memory() - room);
    let mut walks = yes(maze.walks(steps, &limits)).map_err(|(it, limit)| (it, in_all(limit)))?;
    let mut trails = Vec::new();
    let more = loop {
        let trail = match walks.next().transpose() {
            Ok(Some(trail)) if trails.len() < most => trail,
            next => break next.map(|next| next.is_some()),
        };
        let Some(left) = room.checked_sub(Trail::bytes(trail.length())) else {
            break Err(Limit::Memory { needed: None });
        };
        room = left;
        trails.push(trail);
    };
    Ok((Found::List { trails, steps, more: more.ok() }, in_all(more.err())))
}

pub(crate) fn listed_bytes(steps: u64) -> u64 {
    LISTED_BYTES + steps
}

fn most_steps(maze: &Maze, steps: Option<u64>) -> u64 {
    steps.unwrap_or(u64::MAX).min((maze.rows() * maze.cols()) as u64)
}

impl Answer {
    /// Looks for what a picture of a no can show.
    #[must_use]
    pub fn with_evidence(self, limits: &Limits) -> Self {
        let Found::No(reason) = &self.found else { return self };
        Self { evidence: Evidence::of(&self.maze, reason, limits), ..self }
    }

    /// Whether a limit left the question itself open.
    pub fn is_unknown(&self) -> bool {
        match (&self.found, self.question) {
            (Found::Count { .. }, _) => false,
            (Found::List { trails, .. }, Question::List { most, .. }) if trails.len() == most => {
                false
            }
            _ => self.limit.is_some(),
        }
    }

    /// The walks to show.
    pub fn trails(&self) -> &[Trail] {
        match &self.found {
            Found::Walk(trail) => std::slice::from_ref(trail),
            Found::Longest { best: trail, .. } | Found::Count { only: trail, .. } => {
                trail.as_slice()
            }
            Found::List { trails, .. } | Found::Sample { trails, .. } => trails,
            Found::Lengths(_) | Found::ByLength(_) | Found::No(_) | Found::Nothing => &[],
        }
    }
}
