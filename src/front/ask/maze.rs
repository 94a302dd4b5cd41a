//! The questions that can be asked of a maze, and what comes of them.

use super::evidence::Evidence;
use super::proof::{Backing, Refusal};
use crate::maze::{self, Board, Count, Exact, Lengths, Longest, Nearest, Reason, Shortest, Walk};
use crate::proof::Uncertified;
use crate::{Limit, Limits, Verdict};

/// What a walk takes in the output, besides a letter for each step.
const LISTED_BYTES: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        /// With one, the walks are varied.
        seed: Option<u64>,
    },
    Sample {
        draws: usize,
        length: Length,
        seed: u64,
    },
}

/// Which walks a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Any,
    Steps(u64),
    Shortest,
    Longest,
}

pub struct Answer {
    pub board: Board,
    pub question: Question,
    pub found: Found,
    /// The limit that ran out, if one did. It may have cost only a detail of a decided answer.
    pub limit: Option<Limit>,
}

/// `steps` is the length that was asked for, or that the shortest or the longest turned out to be.
pub enum Found {
    Walk(Walk),
    /// The length that was asked for is undecided.
    Nearest(Nearest),
    /// The best walk found, and a length that none falls below.
    Shortest {
        best: Option<Walk>,
        bound: u64,
    },
    /// The best walk found, and a length that none passes.
    Longest {
        best: Option<Walk>,
        bound: u64,
    },
    Lengths(Lengths),
    /// `only` is the walk itself, if there is just one.
    Count {
        total: Count,
        steps: Option<u64>,
        only: Option<Walk>,
    },
    ByLength(Vec<(u64, Count)>),
    /// `more` is whether there are others, unless a limit left that open.
    List {
        walks: Vec<Walk>,
        steps: Option<u64>,
        more: Option<bool>,
    },
    Sample {
        walks: Vec<Walk>,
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
    pub fn answer(self, board: Board, limits: &Limits) -> Answer {
        self.answer_by(board, limits, |board, limits| self.ask(board, limits))
    }

    /// The same answer, and its certificate if there is one.
    pub fn certified(self, board: Board, limits: &Limits) -> (Answer, Backing) {
        let mut backing = Err(Refusal::Answer(Uncertified::NoClaim));
        let answer = self.answer_by(board, limits, |board, limits| match self {
            Self::Walk(Length::Steps(steps)) => {
                let (found, certificate) = maze::certified_exact(board, steps, limits);
                backing = certificate.map_err(Refusal::Answer);
                exact(found)
            }
            Self::Walk(Length::Longest) => {
                let (found, certificate) = maze::certified_longest(board, limits);
                backing = certificate.map_err(Refusal::Answer);
                longest(&found)
            }
            _ => {
                backing = Err(Refusal::Question);
                self.ask(board, limits)
            }
        });
        (answer, backing)
    }

    /// The most output that a list of its walks can take.
    pub fn most_listed_bytes(self, board: &Board) -> u64 {
        let (Self::List { most: walks, length, .. } | Self::Sample { draws: walks, length, .. }) =
            self
        else {
            return 0;
        };
        let steps = if let Length::Steps(steps) = length { Some(steps) } else { None };
        listed_bytes(most_steps(board, steps)).saturating_mul(walks as u64)
    }

    fn answer_by(
        self,
        board: Board,
        limits: &Limits,
        ask: impl FnOnce(&Board, &Limits) -> Result<Outcome, Outcome>,
    ) -> Answer {
        let own = (board.rows() * board.cols()) as u64;
        let asked = limits.less(own).map_err(|limit| (Found::Nothing, Some(limit)));
        let (Ok((found, limit)) | Err((found, limit))) = asked.and_then(|it| ask(&board, &it));
        Answer { board, question: self, found, limit }
    }

    fn ask(self, board: &Board, limits: &Limits) -> Result<Outcome, Outcome> {
        let found = match self {
            Self::Walk(Length::Steps(steps)) => {
                return exact(maze::walk_by_engine(board, steps, limits));
            }
            Self::Walk(Length::Any | Length::Shortest) => {
                return shortest(&maze::shortest(board, limits));
            }
            Self::Walk(Length::Longest) => return longest(&maze::longest(board, limits)),
            Self::Lengths => {
                let lengths = maze::lengths(board, limits);
                if let Verdict::No(reason) = lengths.verdict() {
                    return Err((Found::No(reason), None));
                }
                let limit = lengths.limit();
                return Ok((Found::Lengths(lengths), limit));
            }
            Self::Count(length) => {
                let steps = length.steps(board, limits)?;
                let total = steps.map_or_else(
                    || maze::count(board, limits),
                    |it| maze::count_steps(board, it, limits),
                );
                return Ok(counted(yes(total)?, steps, board, limits));
            }
            Self::CountUpTo(most) => {
                return Ok(counted(
                    yes(maze::count_up_to(board, most, limits))?,
                    None,
                    board,
                    limits,
                ));
            }
            Self::ByLength => Found::ByLength(yes(maze::count_by_length(board, limits))?),
            Self::List { most, length, seed } => {
                return list(board, most, length.steps(board, limits)?, seed, limits);
            }
            Self::Sample { draws, length, seed } => {
                let steps = length.steps(board, limits)?;
                let mut walks = Vec::new();
                let limit = match maze::sample_into(board, &mut walks, steps, draws, seed, limits) {
                    Verdict::Unknown(limit) if !walks.is_empty() => Some(limit),
                    verdict => yes(verdict).map(|()| None)?,
                };
                return Ok((Found::Sample { walks, steps, seed }, limit));
            }
        };
        Ok((found, None))
    }
}

impl Length {
    fn steps(self, board: &Board, limits: &Limits) -> Result<Option<u64>, Outcome> {
        let extreme = match self {
            Self::Any => return Ok(None),
            Self::Steps(steps) => return Ok(Some(steps)),
            Self::Shortest => shortest(&maze::shortest(board, limits))?,
            Self::Longest => longest(&maze::longest(board, limits))?,
        };
        match extreme {
            (Found::Shortest { bound, .. } | Found::Longest { bound, .. }, None) => Ok(Some(bound)),
            unproved => Err(unproved),
        }
    }
}

fn yes<T>(verdict: Verdict<T, Reason>) -> Result<T, Outcome> {
    match verdict {
        Verdict::Yes(witness) => Ok(witness),
        Verdict::No(reason) => Err((Found::No(reason), None)),
        Verdict::Unknown(limit) => Err((Found::Nothing, Some(limit))),
    }
}

fn exact(exact: Exact) -> Result<Outcome, Outcome> {
    match exact {
        (Verdict::Unknown(limit), Some(nearest)) => Ok((Found::Nearest(nearest), Some(limit))),
        (verdict, _) => Ok((Found::Walk(yes(verdict)?), None)),
    }
}

fn shortest(shortest: &Shortest) -> Result<Outcome, Outcome> {
    if let Verdict::No(reason) = shortest.verdict() {
        return Err((Found::No(reason), None));
    }
    let (best, bound) = (shortest.best().cloned(), shortest.lower_bound());
    Ok((Found::Shortest { best, bound }, shortest.limit()))
}

fn longest(longest: &Longest) -> Result<Outcome, Outcome> {
    if let Verdict::No(reason) = longest.verdict() {
        return Err((Found::No(reason), None));
    }
    let (best, bound) = (longest.best().cloned(), longest.upper_bound());
    Ok((Found::Longest { best, bound }, longest.limit()))
}

/// The only walk of at most some length is the shortest, as is the only walk of all.
fn counted(total: Count, steps: Option<u64>, board: &Board, limits: &Limits) -> Outcome {
    let find = || {
        steps.map_or_else(
            || maze::shortest(board, limits).verdict().map(Walk::clone),
            |steps| maze::walk_by_engine(board, steps, limits).0,
        )
    };
    let (only, limit) = match (total.to_u128() == Some(1)).then(find) {
        Some(Verdict::Unknown(limit)) => (None, Some(limit)),
        found => (found.and_then(Verdict::witness), None),
    };
    (Found::Count { total, steps, only }, limit)
}

/// The list may take up to half of the memory, and the search has the rest.
fn list(
    board: &Board,
    most: usize,
    steps: Option<u64>,
    seed: Option<u64>,
    limits: &Limits,
) -> Result<Outcome, Outcome> {
    let wanted = Walk::bytes(most_steps(board, steps)).saturating_mul(most as u64);
    let mut room = wanted.min(limits.memory() / 2);
    // The memory that the search needs is only its part. A higher limit gives the list more as
    // well, so that is added to the figure.
    let in_all = |limit| match limit {
        Some(Limit::Memory { needed: Some(it) }) => {
            Some(Limit::Memory { needed: Some(it.saturating_add(wanted.min(it))) })
        }
        other => other,
    };
    let limits = limits.memory_bytes(limits.memory() - room);
    let mut found =
        yes(maze::walks(board, steps, &limits)).map_err(|(it, limit)| (it, in_all(limit)))?;
    found = seed.into_iter().fold(found, maze::Walks::varied);
    let mut walks = Vec::new();
    let more = loop {
        let walk = match found.next().transpose() {
            Ok(Some(walk)) if walks.len() < most => walk,
            next => break next.map(|next| next.is_some()),
        };
        let Some(left) = room.checked_sub(Walk::bytes(walk.length())) else {
            break Err(Limit::Memory { needed: None });
        };
        room = left;
        walks.push(walk);
    };
    Ok((Found::List { walks, steps, more: more.ok() }, in_all(more.err())))
}

pub(crate) fn listed_bytes(steps: u64) -> u64 {
    LISTED_BYTES + steps
}

fn most_steps(board: &Board, steps: Option<u64>) -> u64 {
    steps.unwrap_or(u64::MAX).min((board.rows() * board.cols()) as u64)
}

impl Answer {
    /// Looks for what a picture of a no can show.
    pub fn evidence(&self, limits: &Limits) -> Evidence {
        let Found::No(reason) = &self.found else { return Evidence::default() };
        Evidence::of(&self.board, reason, limits)
    }

    /// The walks to show.
    pub fn walks(&self) -> &[Walk] {
        match &self.found {
            Found::Walk(walk) => std::slice::from_ref(walk),
            Found::Nearest(Nearest { walk, .. })
            | Found::Shortest { best: walk, .. }
            | Found::Longest { best: walk, .. }
            | Found::Count { only: walk, .. } => walk.as_slice(),
            Found::List { walks, .. } | Found::Sample { walks, .. } => walks,
            Found::Lengths(_) | Found::ByLength(_) | Found::No(_) | Found::Nothing => &[],
        }
    }
}
