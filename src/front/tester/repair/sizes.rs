//! Edits for an array that is too small. They are tried only for the arrays on a line that crashed.

use std::ops::Range;

use super::edit::Edit;
use super::outline::{Outline, Variable};
use super::token::Kind;
use crate::front::tester::source::pattern;

/// A size is multiplied by one of these, and given a little more.
const FACTORS: [u64; 4] = [1, 2, 10, 1000];
const MARGIN: u64 = 5;
const MOST_ITEMS: u64 = 50_000_000;

pub fn suggest(it: &Outline, line: usize) -> Vec<Edit> {
    let words = it.source.lines().nth(line - 1).unwrap_or_default();
    let is_named = |array: &&Variable| pattern(&format!(r"\b{}\b", array.name)).is_match(words);
    let mut edits = Vec::new();
    for array in it.variables.iter().filter(|array| array.name.is_ascii()).filter(is_named) {
        let bounds = match &array.value {
            Some(value) if it.is_python || array.kind == "vector" => value.clone(),
            _ => it.subscripts(array.place),
        };
        let mut sizes: Vec<_> = bounds.filter_map(|place| size(it, place)).collect();
        let items: u64 = sizes.iter().fold(1, |items, (_, size)| items.saturating_mul(*size));
        let rank = sizes.len() as u32;
        sizes.dedup();
        let is_small =
            |factor: &u64| factor.saturating_pow(rank).saturating_mul(items) <= MOST_ITEMS;
        for (cost, factor) in (1..).zip(FACTORS.into_iter().filter(is_small)) {
            edits.extend(enlarged(it.source, &sizes, factor).map(|edit| Edit { cost, ..edit }));
        }
    }
    edits
}

/// The offsets and the value of the number at `place`, or of the one that a constant there stands for.
fn size(it: &Outline, place: usize) -> Option<(Range<usize>, u64)> {
    let mut bytes = it.bytes(&(place..place + 1));
    if it.is(place, Kind::Name) && it.word(place).is_ascii() {
        let definition =
            pattern(&format!(r"(?:define\s+{0}\s+\(?|\b{0}\s*=\s*)(\d+)\b", it.word(place)));
        bytes = definition.captures(it.source)?.get(1)?.range();
    }
    let size =
        it.source[bytes.clone()].parse().ok().filter(|size| (2..MOST_ITEMS).contains(size))?;
    Some((bytes, size))
}

/// Enlarges those of the `sizes` that are on the first one's line.
fn enlarged(source: &str, sizes: &[(Range<usize>, u64)], factor: u64) -> Option<Edit> {
    let start = sizes.first()?.0.start;
    let (mut text, mut done) = (String::new(), start);
    for (bytes, size) in sizes {
        if let Some(between) = source.get(done..bytes.start).filter(|it| !it.contains('\n')) {
            text = format!("{text}{between}{}", size * factor + MARGIN);
            done = bytes.end;
        }
    }
    Some(Edit { site: None, bytes: start..done, text, cost: 0 })
}
