//! Edits for something that was written wrongly: an operator, a constant or a name.

use super::edit::{Cost, Pen};
use super::outline::{Outline, Role, Variable};
use super::token::Kind;

type Swaps = &'static [(&'static str, Cost)];

/// What was written between two operands, and what may have been meant.
const OPERATORS: &[(&str, Swaps)] = &[
    ("<", &[("<=", 10), (">", 14), ("==", 16), (">=", 20), ("!=", 24)]),
    (">", &[(">=", 10), ("<", 14), ("==", 16), ("<=", 20), ("!=", 24)]),
    ("<=", &[("<", 10), ("==", 11), (">=", 14), (">", 20)]),
    (">=", &[(">", 10), ("==", 11), ("<=", 14), ("<", 20)]),
    ("==", &[("!=", 14), ("<=", 19), (">=", 19), ("<", 24), (">", 24)]),
    ("!=", &[("==", 14), ("<", 22), (">", 22)]),
    ("&&", &[("||", 12)]),
    ("||", &[("&&", 12)]),
    ("and", &[("or", 12)]),
    ("or", &[("and", 12)]),
    ("+", &[("-", 13), ("*", 22)]),
    ("-", &[("+", 13)]),
    ("*", &[("+", 20), ("/", 24)]),
    ("/", &[("%", 16), ("*", 24)]),
    ("//", &[("%", 16), ("*", 24)]),
    ("%", &[("/", 16)]),
    ("&", &[("%", 16), ("&&", 20)]),
    ("+=", &[("-=", 13), ("=", 16)]),
    ("-=", &[("+=", 13), ("=", 16)]),
    ("/=", &[("%=", 20)]),
    ("=", &[("+=", 21)]),
];

/// The same for words that stand anywhere.
const WORDS: &[(&str, Swaps)] = &[
    ("++", &[("--", 14)]),
    ("--", &[("++", 14)]),
    ("true", &[("false", 13)]),
    ("false", &[("true", 13)]),
    ("True", &[("False", 13)]),
    ("False", &[("True", 13)]),
    ("min", &[("max", 12)]),
    ("max", &[("min", 12)]),
    ("break", &[("continue", 12)]),
    ("continue", &[("break", 16)]),
    ("front", &[("back", 16)]),
    ("back", &[("front", 14)]),
    ("first", &[("second", 13)]),
    ("second", &[("first", 13)]),
    ("push_front", &[("push_back", 14)]),
    ("appendleft", &[("append", 14)]),
    ("any", &[("all", 14)]),
    ("all", &[("any", 14)]),
    ("!", &[("", 14)]),
    ("not", &[("", 14)]),
];

/// What follows a whole expression.
const ENDS: [&str; 16] =
    [")", "]", "}", ",", ";", ":", "<", "<=", ">", ">=", "==", "!=", "&&", "||", "and", "or"];
/// Calls in whose arguments arithmetic makes no sense.
const NO_ARITHMETIC: [&str; 8] =
    ["scanf", "fscanf", "sizeof", "strlen", "len", "map", "puts", "memcpy"];
const PRINTS: [&str; 6] = ["printf", "puts", "cout", "print", "freopen", "system"];

/// `words` are those of the problem's inputs and answers.
pub fn suggest(pen: &mut Pen, words: &[String]) {
    let (it, site) = (pen.outline, pen.site);
    for place in site.span.clone() {
        operator(pen, place);
        match it.tokens[place].kind {
            Kind::Number => number(pen, place),
            Kind::Text => text(pen, place, words),
            Kind::Name => name(pen, place),
            _ => {}
        }
        arithmetic(pen, place);
    }
    renamings(pen);
    match site.role {
        Role::Statement => statement(pen),
        Role::Condition => condition(pen),
        _ => {}
    }
}

fn operator(pen: &mut Pen, place: usize) {
    let (it, site) = (pen.outline, pen.site);
    let (word, is_binary) = (it.word(place), place > site.span.start && it.follows_operand(place));
    let table = OPERATORS.iter().filter(|_| is_binary).chain(WORDS);
    for &(other, cost) in table.filter(|it| it.0 == word).flat_map(|it| it.1) {
        pen.swap(place, other, cost);
        // A slip in one bound is often made in the other too, though not in a test against 0.
        let is_alike = |at| {
            it.word(at) == word && it.is(at + 1, Kind::Number) == it.is(place + 1, Kind::Number)
        };
        if cost <= 12 {
            pen.rewrite(|at| is_alike(at).then(|| other.to_owned()), cost + 1);
        }
    }
    match word {
        "=" if site.role == Role::Condition => pen.swap(place, "==", 6),
        "==" if site.role == Role::Statement
            && it.find(site.span.clone(), &["=", "==", "return"]) == Some(place) =>
        {
            pen.swap(place, "=", 6);
        }
        "/" if it.is_python => pen.swap(place, "//", 8),
        "pop" if it.is_python && it.word(place + 2) == ")" => {
            pen.swap(place, "popleft", 10);
            pen.append(place + 1, "0", 10);
        }
        "-" if !is_binary && !it.is(place + 1, Kind::Number) => pen.swap(place, "", 18),
        // A difference in brackets, which may have been meant for a distance.
        "(" if !is_binary && it.find(it.inside(place), &["-"]).is_some() => {
            pen.swap(place, "abs(", 15)
        }
        // A list times a number has the same row many times.
        "*" if it.is_python && it.word_before(place) == "]" => shared_rows(pen, place),
        _ => {}
    }
}

fn shared_rows(pen: &mut Pen, times: usize) {
    let it = pen.outline;
    let end = it.find(times..pen.site.span.end, &ENDS).unwrap_or(pen.site.span.end);
    let count = it.text(&(times + 1..end));
    pen.replace(times - 1..end, format!(" for _ in range({count})]"), 6);
}

fn number(pen: &mut Pen, place: usize) {
    let (it, site) = (pen.outline, pen.site);
    let Ok(size) = it.word(place).parse::<i32>().map(i64::from) else { return };
    let has_sign = place > site.span.start && matches!(it.word_before(place), "+" | "-");
    let is_term = has_sign && place > site.span.start + 1 && it.follows_operand(place - 1);
    let is_negative = has_sign && !is_term && it.word_before(place) == "-";
    let (span, value) =
        if is_negative { (place - 1..place + 1, -size) } else { (place..place + 1, size) };
    if is_term {
        pen.remove(place - 1..place + 1, if size == 1 { 11 } else { 18 });
    }
    // A table of directions has nothing but these.
    let is_direction = size <= 1 && matches!(it.word(place + 1), "," | "}" | ")" | "]") && !is_term;
    for other in [value + 1, value - 1, -value, 0].into_iter().filter(|&it| !is_term || it > 0) {
        let cost = match other {
            -1..=1 if is_direction => 14,
            0.. if (other - value).abs() == 1 => 15,
            _ => 19,
        };
        pen.replace(span.clone(), other.to_string(), cost);
    }
    if size >= 50 {
        pen.swap(place, (size * 1000).min(1_000_000_000).to_string(), 20);
    }
    if size > 0 && !is_negative && site.role != Role::Constant {
        for other in it.visible(&site.scope).filter(|other| is_number(pen.outline, other)) {
            pen.swap(place, other.name, if is_unread(pen, other) { 12 } else { 27 });
        }
    }
}

fn text(pen: &mut Pen, place: usize, words: &[String]) {
    let (it, token) = (pen.outline, pen.outline.tokens[place]);
    let Some(open) = token.text.find(['"', '\'']) else { return };
    let (lead, inner) = (&token.text[..=open], &token.text[open + 1..token.text.len() - 1]);
    let mut retype =
        |inner: &str, cost| pen.swap(place, [lead, inner, &lead[open..]].concat(), cost);
    if token.is_letter() {
        let own = it.tokens.iter().filter(|it| it.is_letter()).map(|it| &it.text[1..2]);
        let given = words.iter().map(String::as_str).filter(|word| word.len() == 1);
        for letter in own.chain(given).chain([" "]) {
            retype(letter, if letter.eq_ignore_ascii_case(inner) { 6 } else { 15 });
        }
        // A character of C is no string.
        if lead == "'" && !it.is_python {
            return;
        }
    }
    let core = inner.trim_end_matches("\\n").trim();
    for word in
        words.iter().filter(|word| !core.is_empty() && !core.contains('%') && word.len() > 1)
    {
        let is_near = word.eq_ignore_ascii_case(core)
            || (core.len() > 3 && likeness(word, core) * 2 > core.len());
        retype(&inner.replace(core, word), if is_near { 6 } else { 17 });
    }
    match inner.strip_suffix("\\n") {
        Some(rest) => retype(rest, 18),
        None => retype(&format!("{inner}\\n"), 8),
    }
    for (wrong, right) in
        [("%c", " %c"), ("%d", "%lld"), ("%lld", "%d"), (" ", ""), ("%d%d", "%d %d"), (",", ", ")]
    {
        retype(&inner.replace(wrong, right), 14);
    }
}

/// How many letters two words share at their beginnings and their ends.
fn likeness(a: &str, b: &str) -> usize {
    let same = |(a, b): &(u8, u8)| a.eq_ignore_ascii_case(b);
    let head = a.bytes().zip(b.bytes()).take_while(same).count();
    head + a.bytes().rev().zip(b.bytes().rev()).take_while(same).count()
}

fn name(pen: &mut Pen, place: usize) {
    let (it, scope) = (pen.outline, &pen.site.scope);
    let Some(old) = it.variable(place, scope) else { return };
    let fields = it.variables.iter().filter(|other| other.owner == old.owner);
    let others: Vec<_> =
        if it.is_field(place) { fields.collect() } else { it.visible(scope).collect() };
    for new in others.into_iter().filter(|new| can_stand_for(pen.outline, new, old)) {
        let cost = match is_unread(pen, new) {
            true => 9,
            false if are_siblings(new, old) => 13,
            false => 21,
        };
        pen.swap(place, new.name, cost);
    }
    // Python shares a list that is only named again, and a set has no order.
    if it.is_python && old.kind == "object" && matches!(it.word_before(place), "=" | "*" | "in") {
        for maker in
            ["list", "sorted"].into_iter().filter(|_| !matches!(it.word(place + 1), "[" | "."))
        {
            pen.swap(place, format!("{maker}({})", old.name), 14);
        }
    }
    if let Some(next) = it.variable(place + 2, scope).filter(|_| it.word(place + 1) == ",")
        && can_stand_for(it, next, old)
        && !it.is_field(place)
        && matches!(it.word(place + 3), "," | ")")
    {
        pen.replace(place..place + 3, format!("{}, {}", next.name, old.name), 14);
    }
    let is_set = it.word(place + 1).ends_with('=') && !ENDS.contains(&it.word(place + 1));
    if is_number(it, old) && !is_set && !it.is_field(place) {
        pen.swap(place, "0", 25);
        pen.swap(place, "1", 25);
    }
}

fn can_stand_for(it: &Outline, new: &Variable, old: &Variable) -> bool {
    new.name != old.name && new.kind == old.kind && it.rank(new.name) == it.rank(old.name)
}

/// Names such as `n` and `m`, or `sx` and `ex`, are the ones that get mixed up.
fn are_siblings(a: &Variable, b: &Variable) -> bool {
    let is_alike = a.name.len() == b.name.len() && likeness(a.name, b.name) + 1 >= a.name.len();
    a.group == b.group || (is_alike && (a.name.len() > 1 || a.function == b.function))
}

fn is_number(it: &Outline, variable: &Variable) -> bool {
    variable.kind == "int" && it.rank(variable.name) == 0
}

/// A variable that is set and never read was probably meant to be read somewhere.
fn is_unread(pen: &Pen, variable: &Variable) -> bool {
    let it = pen.outline;
    let is_read =
        |place| place != variable.place && !matches!(it.word(place + 1), "=" | "++" | "+=");
    variable.owner.is_none() && variable.name != "_" && !it.uses(variable.name).any(is_read)
}

/// One more or one less, or some variable, after a whole expression that ends at `place`.
fn arithmetic(pen: &mut Pen, place: usize) {
    let (it, site, token) = (pen.outline, pen.site, pen.outline.tokens[place]);
    let is_last = place + 1 == site.span.end || it.word(place + 1) == ";";
    let call = it.bracket_around(&site.span, place).map(|at| it.word_before(at));
    let is_used = site.role == Role::Value || it.has(&site.span, &["=", "+=", "-=", "return"]);
    let variable = it.variable(place, &site.scope);
    let is_numeric = variable.map_or(matches!(token.text, ")" | "]"), |found| is_number(it, found));
    let is_end = match is_last {
        true => is_used || site.role == Role::Condition,
        false => ENDS.contains(&it.word(place + 1)) || it.word(place + 1) == "<<",
    };
    let is_target = it.is_python
        && it.find(site.span.clone(), &["="]).is_some_and(|at| place < at)
        && call.is_none();
    if !is_numeric || !is_end || is_target || call.is_some_and(|it| NO_ARITHMETIC.contains(&it)) {
        return;
    }
    // Beside an order, one more is the same as another operator, which says it better.
    let is_ordered = [it.word_before(place), it.word(place + 1)]
        .iter()
        .any(|it| it.starts_with(['<', '>']) && *it != "<<");
    for term in [" + 1", " - 1"] {
        pen.append(place, term, if is_ordered { 20 } else { 16 });
    }
    let divide = it.either("//", "/");
    pen.append(place, format!(" {divide} 2"), 26);
    pen.append(place, " * 2", 26);
    for other in it.visible(&site.scope).filter(|other| is_number(it, other)) {
        let is_forgotten = is_unread(pen, other);
        for sign in ["+", "-", divide, "*"].into_iter().take(if is_forgotten { 4 } else { 2 }) {
            pen.append(
                place,
                format!(" {sign} {}", other.name),
                if is_forgotten { 12 } else { 28 },
            );
        }
    }
}

/// Two names that have changed places all along a site, or one that is there for another.
fn renamings(pen: &mut Pen) {
    let (it, site) = (pen.outline, pen.site);
    let named: Vec<_> =
        site.span.clone().filter_map(|place| it.variable(place, &site.scope)).collect();
    let count = |variable: &Variable| named.iter().filter(|it| it.name == variable.name).count();
    for &old in &named {
        let fields =
            it.variables.iter().filter(|new| new.owner.is_some() && new.owner == old.owner);
        let visible = it.visible(&site.scope).filter(|_| old.owner.is_none());
        for new in visible.chain(fields).filter(|new| can_stand_for(it, new, old)) {
            let renamed = |place, a: &Variable, b: &Variable| {
                (it.word(place) == a.name).then(|| b.name.to_owned())
            };
            let cost = if are_siblings(new, old) { 12 } else { 22 };
            if count(new) > 0 {
                pen.rewrite(|at| renamed(at, old, new).or_else(|| renamed(at, new, old)), cost);
            }
            if count(old) > 1 {
                pen.rewrite(|at| renamed(at, old, new), cost + 3);
            }
        }
    }
}

fn statement(pen: &mut Pen) {
    let (it, site) = (pen.outline, pen.site);
    let (span, semicolon) = (site.span.clone(), it.either("", ";"));
    let last = span.end - 1 - semicolon.len();
    let is_print = it.has(&span, &PRINTS);
    pen.replace(span.clone(), it.either("pass", ";"), if is_print { 12 } else { 32 });
    if it.has(&span, &["cout"]) {
        pen.append(
            last,
            if it.uses("endl").next().is_some() { " << endl" } else { " << \"\\n\"" },
            8,
        );
    }
    match it.word(span.start) {
        "return" if site.scope.loops > 0 => {
            pen.replace(span.clone(), format!("continue{semicolon}"), 13)
        }
        "break" | "continue" => pen.replace(span.clone(), format!("return{semicolon}"), 22),
        _ if it.is_call(span.start) => {
            pen.swap(span.start, format!("return {}", it.word(span.start)), 18)
        }
        _ => {}
    }
    if it.word(last) == "++" {
        for other in it.visible(&site.scope).filter(|other| is_number(it, other)) {
            pen.swap(last, format!(" += {}", other.name), 20);
        }
    }
}

fn condition(pen: &mut Pen) {
    let (it, span) = (pen.outline, pen.site.span.clone());
    pen.replace(span.clone(), format!("{}({})", it.either("not ", "!"), it.text(&span)), 18);
    let parts = it.split(span.clone(), &["&&", "||", "and", "or"]);
    for (number, part) in parts.iter().enumerate().filter(|_| parts.len() > 1) {
        pen.swap(part.start, [it.either("not ", "!"), it.word(part.start)].concat(), 17);
        match number {
            0 => pen.replace(span.start..parts[1].start + 1, it.word(parts[1].start), 30),
            _ => pen.remove(part.start - 1..part.end, 30),
        }
    }
    // scanf gives -1 at the end of the input, which is true.
    for place in span.filter(|&place| it.word(place) == "scanf") {
        pen.append(it.skip(place + 1) - 1, " != EOF", 10);
    }
}
