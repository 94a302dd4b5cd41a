//! Edits for something that was left out: a reset, a mark, its undoing, or a test.

use std::collections::BTreeSet;

use super::edit::{Cost, Pen};
use super::outline::{Outline, Role, Scope, Span, Variable};
use super::token::Kind;

const PUSHES: [&str; 6] = ["push", "push_back", "emplace", "append", "heappush", "put"];
const QUEUES: [&str; 3] = ["queue", "stack", "priority_queue"];
const CONTAINERS: [&str; 8] =
    ["vector", "set", "map", "deque", "string", "unordered_set", "unordered_map", "object"];

pub fn suggest(pen: &mut Pen) {
    match &pen.site.role {
        Role::Gap { before, after } => {
            resets(pen, before, after);
            marks(pen, before, after);
            jumps(pen, before, after);
        }
        Role::Condition => tests(pen),
        Role::Statement => {
            guard(pen);
            success(pen);
        }
        _ => {}
    }
}

/// What one case leaves behind is cleared at the start of a function or of the loop over the cases.
fn resets(pen: &mut Pen, before: &Option<Span>, after: &Option<Span>) {
    let (it, scope) = (pen.outline, &pen.site.scope);
    let is_beside_reset = before.iter().chain(after).any(|span| is_reset(it, span));
    let is_before_call = after.as_ref().is_some_and(|span| span.clone().any(|at| it.is_call(at)));
    let cost = match (is_beside_reset, before) {
        _ if scope.loops > 1 || after.is_none() => return,
        (true, _) => 10,
        (false, None) => 13,
        (false, Some(_)) if is_before_call => 14,
        (false, Some(_)) => 22,
    };
    let outlives =
        |variable: &&Variable| variable.function != scope.function || variable.loops < scope.loops;
    let is_changed = |variable: &&Variable| {
        let is_declared_const = it.word(variable.group.wrapping_sub(2)) == "const";
        variable.owner.is_none() && !is_declared_const
    };
    for variable in it.visible(scope).filter(outlives).filter(is_changed) {
        let is_used_here = it.uses(variable.name).any(|place| it.extent(scope).contains(&place));
        for (statement, extra) in clearings(it, variable) {
            pen.insert(&statement, cost + extra + 2 * Cost::from(!is_used_here));
        }
    }
}

fn is_reset(it: &Outline, span: &Span) -> bool {
    let is_constant = it.word(span.start + 1) == "="
        && it.tokens.get(span.start + 2).is_some_and(|it| it.is_literal());
    let is_cleared =
        it.has(span, &["memset", "clear", "fill"]) || (it.has(span, &["empty"]) && span.len() < 18);
    (is_constant && span.len() <= 4) || (is_cleared && span.len() < 24)
}

/// The statements that would clear a variable, each with its extra cost.
fn clearings(it: &Outline, variable: &Variable) -> Vec<(String, Cost)> {
    let Variable { name, kind, .. } = *variable;
    let first = variable.value.as_ref().map(|span| it.text(span)).filter(|it| !it.contains('\n'));
    let is_array = it.word(variable.place + 1) == "[";
    let has_memset =
        ["memset", "cstring", "string.h", "bits/"].iter().any(|word| it.source.contains(word));
    let memset = if has_memset { "memset" } else { "__builtin_memset" };
    let filled = |(byte, cost)| (format!("{memset}({name}, {byte}, sizeof({name}))"), cost);
    match first {
        Some(value) if it.is_python => {
            let emptied = (kind == "object").then(|| (format!("{name}.clear()"), 1));
            [(format!("{name} = {value}"), 0)].into_iter().chain(emptied).collect()
        }
        _ if it.is_python => Vec::new(),
        None if is_array => [("0", 0), ("-1", 2), ("0x3f", 3)].map(filled).into(),
        _ if is_array => vec![filled(("0", 2))],
        _ if QUEUES.contains(&kind) => vec![(format!("while (!{name}.empty()) {name}.pop()"), 0)],
        _ if CONTAINERS.contains(&kind) => vec![(format!("{name}.clear()"), 0)],
        Some(value) if !value.starts_with(['(', '{']) => vec![(format!("{name} = {value}"), 0)],
        _ if kind == "bool" => vec![(format!("{name} = false"), 0)],
        _ if kind == "int" => [("0", 0), ("-1", 8), ("1000000000", 8)]
            .map(|(value, cost)| (format!("{name} = {value}"), cost))
            .into(),
        _ => Vec::new(),
    }
}

/// A state is marked before the search goes on from it, and unmarked when that comes back.
fn marks(pen: &mut Pen, before: &Option<Span>, after: &Option<Span>) {
    let (it, scope) = (pen.outline, &pen.site.scope);
    let goes_on = |span: &Option<Span>| {
        span.as_ref()
            .is_some_and(|span| span.clone().any(|at| it.is_call(at)) || it.has(span, &PUSHES))
    };
    let cost = match (goes_on(before), goes_on(after)) {
        (true, true) => 14,
        (false, false) => 22,
        _ => 11,
    };
    let here = it.text(&it.extent(scope)).replace(' ', "");
    for Item { text, values, is_used_here } in items(it, scope) {
        let array = &text[..text.find('[').unwrap_or(0)];
        let is_undone = goes_on(before)
            && here.replace("==", "").contains(&format!("{}=", text.replace(' ', "")));
        for value in values.into_iter().filter(|_| is_used_here || cost < 22) {
            let is_set_so = |at| it.word(at) == "=" && it.word(at + 1) == value;
            let set_so = it.uses(array).filter(|&place| is_set_so(it.subscripts(place).end));
            let set_so: Vec<_> = set_so.collect();
            // A function that already sets such a mark is less likely to lack one.
            let is_again = set_so.iter().any(|place| it.extent(scope).contains(place));
            let oddity =
                Cost::from(!is_undone) + Cost::from(is_again || (set_so.is_empty() && !is_undone));
            pen.insert(&format!("{text} = {value}"), cost + oddity + Cost::from(!is_used_here));
        }
    }
    let earlier = it.extent(scope).start..pen.site.span.start;
    for place in earlier.filter(|_| goes_on(before)) {
        let name = it.word_before(place);
        match (it.word(place), it.word(place + 1)) {
            ("++", ";") => pen.insert(&format!("{name}--"), 14),
            ("--", ";") => pen.insert(&format!("{name}++"), 14),
            ("+=", amount) => pen.insert(&format!("{name} -= {amount}"), 14),
            (".", "push_back") => pen.insert(&format!("{name}.pop_back()"), 14),
            (".", "append") => pen.insert(&format!("{name}.pop()"), 14),
            (".", "add" | "insert") => {
                let (undo, item) = (it.either("remove", "erase"), it.text(&it.inside(place + 2)));
                pen.insert(&format!("{name}.{undo}({item})"), 12);
            }
            _ => {}
        }
    }
}

/// A branch that should have ended the round, a test that should have come first, or a missing pop.
fn jumps(pen: &mut Pen, before: &Option<Span>, after: &Option<Span>) {
    let (it, scope) = (pen.outline, &pen.site.scope);
    let extent = it.extent(scope);
    let returns = it
        .sites
        .iter()
        .filter(|site| extent.contains(&site.span.start) && site.role == Role::Statement)
        .filter(|site| site.span.clone().all(|at| is_known(it, at, scope)));
    let returns = returns
        .map(|site| it.text(&site.span).trim_end_matches(';'))
        .filter(|text| text.starts_with("return"));
    let mut jumps: BTreeSet<_> =
        returns.filter(|text| text.len() <= "return false".len()).collect();
    jumps.extend((it.is_python || it.word_before(extent.start) == "void").then_some("return"));
    jumps.extend(["continue", "break"].into_iter().filter(|_| scope.loops > 0));
    let follows_test =
        before.as_ref().is_none_or(|span| it.word(span.start) == "if" || it.has(span, &["="]));
    for jump in jumps {
        if after.is_none() && scope.is_branch {
            pen.insert(jump, 14);
        }
        for test in conditions(it, scope)
            .into_iter()
            .filter(|_| after.is_some() && follows_test && jump != "break")
        {
            pen.insert(&conditional(it, &test.holds, jump), test.cost + 2);
        }
    }
    if before.is_none() && scope.loops == 1 && !scope.is_branch {
        for variable in it
            .visible(scope)
            .filter(|variable| variable.kind == "int" && it.rank(variable.name) == 0)
        {
            pen.insert(&conditional(it, &format!("{} == 0", variable.name), "break"), 24);
        }
    }
    for place in
        before.clone().unwrap_or_default().filter(|&at| matches!(it.word(at), "front" | "top"))
    {
        pen.insert(&format!("{}.pop()", it.word_before(place - 1)), 10);
    }
}

fn conditional(it: &Outline, test: &str, statement: &str) -> String {
    if it.is_python {
        format!("if {test}: {statement}")
    } else {
        format!("if ({test}) {statement}")
    }
}

/// A condition that lacks one of its parts.
fn tests(pen: &mut Pen) {
    let (it, site) = (pen.outline, pen.site);
    let (and, or, last) = (it.either("and", "&&"), it.either("or", "||"), site.span.end - 1);
    let is_disjunction = it.find(site.span.clone(), &[or]).is_some();
    let is_conjunction = it.find(site.span.clone(), &[and]).is_some();
    for Test { holds, fails, cost } in conditions(it, &site.scope) {
        if !is_conjunction {
            pen.append(last, format!(" {or} {holds}"), cost);
        }
        if !is_disjunction {
            pen.append(last, format!(" {and} {fails}"), cost);
        }
    }
    let numbers: Vec<_> = it
        .visible(&site.scope)
        .filter(|found| found.kind == "int" && it.rank(found.name) == 0)
        .collect();
    let is_bare = |place: usize| {
        it.is(place, Kind::Name) && !it.word_before(place).ends_with(['=', '<', '>', '+', '-', '.'])
    };
    for place in site.span.clone().filter(|&place| is_bare(place)) {
        let name = it.word(place);
        let others = numbers.iter().map(|other| other.name).filter(|&other| other != name);
        match (it.word(place + 1), it.word(place + 2)) {
            ("<" | "<=", "0" | "1") => others
                .flat_map(|other| {
                    [">=", ">"].map(|sign| format!("{name} {sign} {other} {or} {name}"))
                })
                .for_each(|text| pen.swap(place, text, 24)),
            (">" | ">=", "0" | "1") => others
                .flat_map(|other| {
                    ["<", "<="].map(|sign| format!("{name} {sign} {other} {and} {name}"))
                })
                .for_each(|text| pen.swap(place, text, 24)),
            ("<" | "<=", _) => pen.swap(place, format!("{name} >= 0 {and} {name}"), 20),
            (">" | ">=", _) => pen.swap(place, format!("{name} < 0 {or} {name}"), 20),
            _ => {}
        }
    }
    if it.is_python {
        let lacks_floor = |place| is_bare(place) && it.word(place + 1) == "<";
        pen.rewrite(|place| lacks_floor(place).then(|| format!("0 <= {}", it.word(place))), 14);
    }
}

/// A best value that is overwritten by a worse one.
fn guard(pen: &mut Pen) {
    let (it, span) = (pen.outline, pen.site.span.clone());
    let [target, value] = &it.split(span.clone(), &["="])[..] else { return };
    let (target, value) = (it.text(target), it.text(value).trim_end_matches(';'));
    if pen.site.scope.loops == 0 || target.contains(',') || value.starts_with(['\'', '"']) {
        return;
    }
    let (unset, less) = (format!("{target} < 0"), format!("{value} < {target}"));
    let either = format!("{unset} {} {less}", it.either("or", "||"));
    for (test, cost) in [(less, 23), (format!("{value} > {target}"), 23), (unset, 24), (either, 25)]
    {
        pen.swap(span.start, conditional(it, &test, it.word(span.start)), cost);
    }
}

/// A success that is reported without its last test, such as whether the steps are used up.
fn success(pen: &mut Pen) {
    let (it, site) = (pen.outline, pen.site);
    let words = it.text(&site.span).trim_end_matches(';');
    if !site.scope.is_branch || !matches!(words, "return 1" | "return true" | "return True") {
        return;
    }
    let is_number = |variable: &&Variable| variable.kind == "int" && it.rank(variable.name) == 0;
    let numbers: Vec<_> = it.visible(&site.scope).filter(is_number).collect();
    for own in numbers.iter().filter(|variable| variable.function == site.scope.function) {
        let others = numbers.iter().map(|other| other.name).filter(|&other| other != own.name);
        for other in others.chain(["0"]) {
            pen.swap(site.span.start + 1, format!("{} == {other}", own.name), 18);
        }
    }
}

struct Test {
    holds: String,
    fails: String,
    cost: Cost,
}

/// What a search commonly tests before it goes on: a mark, a wall, or whether it is done.
fn conditions(it: &Outline, scope: &Scope) -> Vec<Test> {
    let not = it.either("not ", "!");
    let flag =
        |text: &str, cost| Test { holds: text.to_owned(), fails: format!("{not}{text}"), cost };
    let is_flag = |variable: &&Variable| {
        let is_raised =
            |at| it.word(at + 1) == "=" && matches!(it.word(at + 2), "1" | "true" | "True");
        variable.function != scope.function && it.uses(variable.name).any(is_raised)
    };
    let mut tests: Vec<_> = it.visible(scope).filter(is_flag).map(|it| flag(it.name, 20)).collect();
    for Item { text, values, is_used_here } in items(it, scope) {
        let cost = if is_used_here { 19 } else { 23 };
        let letters = values.iter().filter(|value| value.starts_with(['\'', '"']));
        let compared = letters.map(|it| Test {
            holds: format!("{text} == {it}"),
            fails: format!("{text} != {it}"),
            cost,
        });
        let compared: Vec<_> = compared.collect();
        tests.extend(if compared.is_empty() { vec![flag(&text, cost)] } else { compared });
    }
    tests
}

/// An item of an array, such as `seen[x][y]`, with the values that such items are given.
struct Item<'a> {
    text: String,
    values: BTreeSet<&'a str>,
    is_used_here: bool,
}

/// Each array that can be named in `scope`, with each of the subscripts that are used there.
fn items<'a>(it: &Outline<'a>, scope: &Scope) -> Vec<Item<'a>> {
    let extent = it.extent(scope);
    let squeezed = |text: &str| text.replace(' ', "");
    let (here, mut items) = (squeezed(it.text(&extent)), Vec::new());
    for array in it.visible(scope) {
        let (rank, values) = (it.rank(array.name), values(it, array));
        if rank == 0 || values.is_empty() {
            continue;
        }
        let subscripts = extent.clone().filter_map(|place| subscripts(it, place, rank, scope));
        for subscripts in subscripts.collect::<BTreeSet<_>>() {
            let text = format!("{}{subscripts}", array.name);
            items.push(Item {
                is_used_here: here.contains(&squeezed(&text)),
                text,
                values: values.clone(),
            });
        }
    }
    items
}

/// So many subscripts, from those that follow `place` or from the arguments of a call there.
fn subscripts(it: &Outline, place: usize, rank: usize, scope: &Scope) -> Option<String> {
    let mut parts: Vec<Span> = it.outermost(it.subscripts(place)).map(|at| it.inside(at)).collect();
    if it.is_call(place) {
        parts = it.split(it.inside(place + 1), &[","]).into_iter().take(rank).collect();
        // In a function's own heading, a parameter's name comes after its type.
        let is_heading = place == it.extent(scope).start;
        parts
            .iter_mut()
            .filter(|it| is_heading && it.start < it.end)
            .for_each(|it| it.start = it.end - 1);
    }
    let is_array = it.is(place, Kind::Name) && it.variables.iter().all(|it| it.place != place);
    let is_fit = parts.len() == rank
        && parts
            .iter()
            .all(|part| !part.is_empty() && part.clone().all(|at| is_known(it, at, scope)));
    (is_array && is_fit).then(|| parts.iter().map(|part| format!("[{}]", it.text(part))).collect())
}

/// Whether the token at `place` means something in `scope` too.
fn is_known(it: &Outline, place: usize, scope: &Scope) -> bool {
    let is_name = it.is(place, Kind::Name) && !it.tokens[place].is_literal();
    !is_name || it.is_field(place) || it.variable(place, scope).is_some()
}

/// The marks that an array may hold: the program's letters if it is a board, or else yes and no.
fn values<'a>(it: &Outline<'a>, array: &Variable) -> BTreeSet<&'a str> {
    let ends =
        it.uses(array.name).filter(|&place| place != array.place).map(|at| it.subscripts(at).end);
    let met = ends
        .filter(|&at| matches!(it.word(at), "=" | "==" | "!="))
        .filter_map(|at| it.tokens.get(at + 1));
    let met: Vec<_> = met.filter(|token| token.is_literal()).collect();
    if array.kind == "char" || met.iter().any(|token| token.is_letter()) {
        let letters = it.tokens.iter().filter(|it| it.is_letter()).map(|it| it.text);
        return letters.chain(["'.'"]).collect();
    }
    let first = array.value.as_ref().map_or("0", |span| it.text(span));
    let is_table = first.contains(',') && !first.contains(" for ");
    match array.kind == "bool" || first.contains("False") {
        _ if is_table => BTreeSet::new(),
        true => [it.either("True", "true"), it.either("False", "false")].into(),
        false => met.iter().map(|token| token.text).chain(["0", "1"]).collect(),
    }
}
