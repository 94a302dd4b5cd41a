//! Makes a failing input of an unknown format small.
//!
//! It drops lines, columns and words, lowering a count that may announce them, and makes numbers
//! smaller. Most of those guesses are not legal, so one is tried only if the validator accepts it.

use std::collections::BTreeSet;
use std::iter;
use std::ops::Range;
use std::time::Duration;

use super::jury::Jury;
use crate::front::tester::host::Host;
use crate::front::tester::trial::{Rig, Trial};

const BUDGET: Duration = Duration::from_secs(10);
/// Of the numbers that may announce a part, only so many of the first and of the nearest are tried.
const COUNTS: usize = 3;

/// The words of each line.
#[derive(Clone)]
struct Table(Vec<Vec<String>>);

/// A word's line, and its place in that.
type Place = (usize, usize);
type Guesses<'a> = Box<dyn Iterator<Item = Table> + 'a>;

/// `limit` is the time that the program had.
pub async fn reduce<H: Host>(
    rig: &Rig<'_, H>,
    jury: &Jury<'_, H>,
    mut best: Trial,
    limit: Duration,
) -> Trial {
    let (deadline, mut tried) = (rig.host.now() + BUDGET, BTreeSet::new());
    'smaller: loop {
        let table = Table::new(best.cases[0].text());
        for input in table.smaller().map(|it| it.text()) {
            if rig.host.is_stopped() || rig.host.now() > deadline {
                return best;
            }
            if !tried.insert(input.clone()) || jury.validate(&input).await.is_err() {
                continue;
            }
            let Ok(Some(case)) = jury.answer(input).await else { continue };
            if let Ok(trial) = rig.run(&[case], limit).await
                && trial.verdict == best.verdict
            {
                best = trial;
                continue 'smaller;
            }
        }
        return best;
    }
}

impl Table {
    fn new(text: &str) -> Self {
        Self(text.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect())
    }

    fn text(&self) -> String {
        self.0.iter().map(|words| words.join(" ") + "\n").collect()
    }

    /// Guesses at a smaller input, the boldest first.
    fn smaller(&self) -> impl Iterator<Item = Self> {
        let longest = self.0.iter().map(|words| words.len().max(row(words).map_or(0, str::len)));
        let longest = longest.max().unwrap_or(0).max(self.0.len());
        let sizes = iter::successors(Some(longest), |&it| (it > 1).then(|| it.div_ceil(2))).skip(1);
        let parts = sizes.flat_map(move |size| {
            let lines = 0..self.0.len();
            let columns = lines.flat_map(move |line| self.without_columns(line, size));
            self.without_lines(size).chain(columns)
        });
        parts.chain(self.with_smaller_numbers())
    }

    fn without_lines(&self, size: usize) -> impl Iterator<Item = Self> {
        chunks(self.0.len(), size).flat_map(|lines| {
            let mut rest = self.clone();
            rest.0.drain(lines.clone());
            // A count is of lines or of pairs of them, and never of more than follow it.
            let counts =
                self.counts((lines.start, 0), |(line, _), count| line + count < self.0.len());
            let pairs = Some(lines.len() / 2).filter(|_| lines.len() % 2 == 0);
            let drops = iter::once(lines.len()).chain(pairs);
            drops.flat_map(move |drop| rest.lowered(&counts, drop))
        })
    }

    /// Without some words of a line, or letters if it is a row of a grid. The same columns of the
    /// lines like it that follow go too, or else stay.
    fn without_columns(&self, line: usize, size: usize) -> Guesses<'_> {
        let width = |words: &[String]| row(words).map_or(words.len(), str::len);
        let (words, whole) = (&self.0[line], width(&self.0[line]));
        let is_like = |other: &&Vec<String>| other.len() == words.len() && width(other) == whole;
        let alike = self.0[line..].iter().take_while(is_like).count();
        let begins_block = line == 0 || !is_like(&&self.0[line - 1]);
        let heights = (begins_block && alike > 1).then_some(alike).into_iter().chain([1]);
        Box::new(heights.flat_map(move |height| {
            chunks(whole, size).filter(move |it| it.len() < whole).flat_map(move |columns| {
                let mut rest = self.clone();
                for words in &mut rest.0[line..line + height] {
                    match row(words) {
                        Some(_) => drop(words[0].drain(columns.clone())),
                        None => drop(words.drain(columns.clone())),
                    }
                }
                let before = (line, if row(words).is_some() { 0 } else { columns.start });
                let announces = |(above, place): Place, count| {
                    count == if above == line { whole - place - 1 } else { whole }
                };
                rest.lowered(&self.counts(before, announces), columns.len())
            })
        }))
    }

    /// The numbers `before` a place that `may_announce` what is there.
    fn counts(&self, before: Place, may_announce: impl Fn(Place, usize) -> bool) -> Vec<Place> {
        let fits =
            |&place: &Place| self.word(place).parse().is_ok_and(|it| may_announce(place, it));
        let mut found: Vec<_> = self.places().take_while(|&it| it < before).filter(fits).collect();
        if found.len() > 2 * COUNTS {
            found.drain(COUNTS..found.len() - COUNTS);
        }
        found
    }

    /// With each of the `counts` lowered by `drop`, then with all of them, and then with none.
    fn lowered(&self, counts: &[Place], drop: usize) -> Vec<Self> {
        let lower = |places: &[Place]| {
            let mut table = self.clone();
            for &(line, place) in places {
                let count = self.0[line][place].parse::<usize>().ok()?.checked_sub(drop)?;
                table.0[line][place] = count.to_string();
            }
            Some(table)
        };
        counts.chunks(1).chain([counts, &[]]).filter_map(lower).collect()
    }

    fn with_smaller_numbers(&self) -> impl Iterator<Item = Self> {
        let cuts: [fn(i128) -> i128; 5] =
            [|_| 0, i128::signum, |n| n / 2, |n| n - n / 8, |n| n - n.signum()];
        cuts.into_iter().flat_map(move |cut| {
            self.places().filter_map(move |(line, place)| {
                let number = self.0[line][place].parse().ok().filter(|&it| cut(it) != it)?;
                let mut table = self.clone();
                table.0[line][place] = cut(number).to_string();
                Some(table)
            })
        })
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        let lines = self.0.iter().enumerate();
        lines.flat_map(|(line, words)| (0..words.len()).map(move |place| (line, place)))
    }

    fn word(&self, (line, place): Place) -> &str {
        &self.0[line][place]
    }
}

/// A line's only word, whose letters are then its columns.
fn row(words: &[String]) -> Option<&str> {
    match words {
        [word] if word.is_ascii() => Some(word),
        _ => None,
    }
}

/// The parts of `size` in `0..length`, from its end.
fn chunks(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    let ends = (1..=length).rev().step_by(size).filter(move |_| size < length);
    ends.map(move |end| end.saturating_sub(size)..end)
}

#[cfg(test)]
mod tests {
    use super::Table;

    #[test]
    fn a_part_goes_with_the_count_that_announces_it() {
        for (input, smaller) in [
            ("4\n7 8 9 6\n", "2\n7 8\n"),
            ("3 7 8 9\n", "2 7 9\n"),
            ("9 2\n1 2\n3 4\n", "9 1\n3 4\n"),
            ("2\n1 2\n3 4\n", "1\n2\n4\n"),
            ("2 3\nS.#\n.#D\n", "2 2\nS#\n.D\n"),
            ("2\n3\n1 1 1\n2\n5 5\n", "1\n2\n5 5\n"),
            ("-9 100\n", "-9 50\n"),
        ] {
            assert!(Table::new(input).smaller().any(|it| it.text() == smaller), "{input}");
        }
    }
}
