//! Which of the edits that pass is what the author meant, and not one that offsets the slip.

use std::collections::BTreeSet;

use super::edit::Edit;
use super::outline::{Outline, Role};
use crate::front::tester::source::pattern;

/// An edit after which some code no longer runs is this much less likely to be right.
const COST_OF_DEAD_CODE: i32 = 8;
/// Phrases around an edit have up to this many tokens on either side.
const CONTEXT: usize = 5;
/// The most that those phrases change an edit's cost.
const MOST_REGULARITY: i32 = 4;

/// The edit's cost, now that it is known to leave the `dead` sites or lines unreached. None if it
/// passes by switching off a test, which would mislead.
pub fn cost(it: &Outline, edit: &Edit, dead: &BTreeSet<usize>) -> Option<i32> {
    let has_dead_code = dead.iter().any(|&site| it.is_python || !it.sites[site].span.is_empty());
    let is_cut = it.sites[edit.site?].role == Role::Condition;
    let cost = i32::from(edit.cost) - regularity(it, edit);
    match (has_dead_code, is_cut) {
        (_, true) if repeats_itself(it, edit) => None,
        (true, true) => None,
        (true, false) => Some(cost + COST_OF_DEAD_CODE),
        (false, _) => Some(cost),
    }
}

/// Whether the edit leaves a test such as `a && a`, which drops a part in disguise.
fn repeats_itself(it: &Outline, edit: &Edit) -> bool {
    let joints = pattern(r"&&|\|\||\band\b|\bor\b");
    let repeats = |source: &str| {
        let line = source.lines().nth(edit.line(it.source) - 1).unwrap_or_default();
        let bare = |part: &str| part.replace([' ', '(', ')'], "").replacen("if", "", 1);
        let parts: Vec<_> = joints.split(line.trim()).map(bare).collect();
        parts.windows(2).filter(|pair| pair[0] == pair[1]).count()
    };
    repeats(&edit.applied(it.source)) > repeats(it.source)
}

/// People repeat themselves, so a slip tends to be the odd one out. This counts the phrases around
/// an edit that the program has elsewhere after it, less those that it had before.
fn regularity(it: &Outline, edit: &Edit) -> i32 {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let first = it.tokens.partition_point(|token| token.start < edit.bytes.start);
    let last = it.tokens.partition_point(|token| token.start < edit.bytes.end);
    let (head, tail) = it.source.split_at(edit.bytes.start);
    let elsewhere = [squeezed(head), squeezed(&tail[edit.bytes.len()..])];
    let is_known = |middle: &str, (before, after): (usize, usize)| {
        let lead = it.text(&(first.saturating_sub(before)..first));
        let trail = it.text(&(last..it.tokens.len().min(last + after)));
        let phrase = squeezed(&[lead, middle, trail].concat());
        i32::from(elsewhere.iter().any(|text| text.contains(&phrase)))
    };
    let contexts = (1..=CONTEXT).flat_map(|size| [(size, 1), (1, size)]);
    let old = &it.source[edit.bytes.clone()];
    let gain: i32 = contexts.map(|it| is_known(&edit.text, it) - is_known(old, it)).sum();
    // A whole statement has no phrase around it.
    if site_text(it, edit).is_empty() { 0 } else { gain.clamp(-MOST_REGULARITY, MOST_REGULARITY) }
}

/// Of two equal statements, the later is the copy that was not changed.
pub fn is_in_copy(it: &Outline, edit: &Edit) -> bool {
    let text = site_text(it, edit);
    !text.is_empty() && it.source[..edit.bytes.start].contains(text)
}

/// Whether two edits tell different stories, and are not one statement in two good places.
pub fn are_rivals(it: &Outline, a: &Edit, b: &Edit) -> bool {
    let site = site_text(it, a);
    let is_same = site == site_text(it, b) && (!site.is_empty() || a.text.trim() == b.text.trim());
    !is_same && a.line(it.source).abs_diff(b.line(it.source)) > 1
}

fn site_text<'a>(it: &Outline<'a>, edit: &Edit) -> &'a str {
    edit.site.map_or("", |site| it.text(&it.sites[site].span))
}
