//! Outlines Python, which has already been seen to compile.

use super::outline::{Function, Outline, Role, Scope, Span, Variable};
use super::token::Kind;

const HEADS: [&str; 11] =
    ["class", "def", "elif", "else", "except", "finally", "for", "if", "try", "while", "with"];
const UNTOUCHED: [&str; 6] = ["import", "from", "global", "nonlocal", "pass", "@"];

pub fn outline(source: &str) -> Option<Outline<'_>> {
    let mut outline = Outline::blank(source, true)?;
    let lines = logical_lines(&outline);
    block(&mut outline, &lines, &Scope::default());
    Some(outline)
}

/// A statement's tokens, however many lines its brackets take, with its indentation.
#[derive(Clone)]
struct Line {
    span: Span,
    indent: usize,
}

fn logical_lines(outline: &Outline) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for place in outline.outermost(0..outline.tokens.len()) {
        let from = place.checked_sub(1).map_or(0, |it| outline.tokens[it].end());
        let room = &outline.source[from..outline.tokens[place].start];
        let is_new = room.contains('\n') && !room.trim_start().starts_with('\\');
        match lines.last_mut().filter(|_| !is_new) {
            Some(line) => line.span.end = outline.skip(place),
            None => {
                let indent = room.rsplit('\n').next().map_or(0, str::len);
                lines.push(Line { span: place..outline.skip(place), indent });
            }
        }
    }
    lines
}

fn block(outline: &mut Outline, mut lines: &[Line], scope: &Scope) {
    let (first_site, mut before) = (outline.sites.len(), None::<Span>);
    while let [line, rest @ ..] = lines {
        let body = &rest[..rest.iter().take_while(|it| it.indent > line.indent).count()];
        let whole = line.span.start..body.last().unwrap_or(line).span.end;
        if !matches!(outline.word(whole.start), "elif" | "else" | "except" | "finally") {
            let role = Role::Gap { before, after: Some(whole.clone()) };
            outline.add_site(role, whole.start..whole.start, scope);
        }
        statement(outline, line.span.clone(), body, scope);
        (before, lines) = (Some(whole), &rest[body.len()..]);
    }
    if let Some(end) = before.as_ref().map(|span| span.end) {
        outline.add_site(Role::Gap { before, after: None }, end..end, scope);
    }
    // A function can name what is assigned around it further down, so that is known only now.
    if scope.loops == 0 && !scope.is_branch {
        for site in &mut outline.sites[first_site..] {
            let is_known =
                |it: &Variable| it.function != site.scope.function || it.place < site.span.end;
            let own = outline.variables.iter().enumerate();
            let own = own.filter(|(_, it)| it.function == scope.function && is_known(it));
            let new = own.map(|it| it.0).filter(|it| !site.scope.variables.contains(it));
            site.scope.variables = new.chain(site.scope.variables.iter().copied()).collect();
        }
    }
}

fn statement(outline: &mut Outline, span: Span, body: &[Line], scope: &Scope) {
    let keyword = outline.word(span.start);
    let colon = outline.find(span.clone(), &[":"]).filter(|_| HEADS.contains(&keyword));
    let Some(colon) = colon else { return simple(outline, span, scope) };
    let head = span.start + 1..colon;
    let is_loop = matches!(keyword, "for" | "while");
    let (loops, is_branch) = (scope.loops + usize::from(is_loop), !is_loop);
    let mut inner = Scope { loops, is_branch, ..scope.clone() };
    match (keyword, outline.find(head.clone(), &["in"])) {
        ("if" | "elif" | "while", _) => outline.add_site(Role::Condition, head.clone(), scope),
        ("for", Some(place)) => {
            outline.add_site(Role::Value, place + 1..colon, scope);
            assign(outline, head.start..place, None, &inner);
        }
        ("def", _) => {
            inner = Scope { function: Some(outline.functions.len()), ..Scope::default() };
            let whole = head.start..body.last().map_or(span.end, |line| line.span.end);
            outline.functions.push(Function { name: outline.word(head.start), span: whole });
            assign(outline, outline.inside(head.start + 1), None, &inner);
        }
        _ => {}
    }
    simple(outline, colon + 1..span.end, &inner);
    block(outline, body, &inner);
}

fn simple(outline: &mut Outline, span: Span, scope: &Scope) {
    for part in outline.split(span, &[";"]) {
        if part.is_empty() || UNTOUCHED.contains(&outline.word(part.start)) {
            continue;
        }
        if let [targets @ .., value] = &outline.split(part.clone(), &["="])[..] {
            for target in targets {
                let value = (target.len() == 1).then(|| value.clone());
                assign(outline, target.clone(), value, scope);
            }
        }
        outline.add_site(Role::Statement, part, scope);
    }
}

/// Notes the variables that are first given a value by these targets.
fn assign(outline: &mut Outline, targets: Span, value: Option<Span>, scope: &Scope) {
    let is_bare = |it: &Outline, place: usize| {
        let is_in_subscript =
            it.bracket_around(&targets, place).is_some_and(|at| it.follows_operand(at));
        let is_part = it.is_field(place) || matches!(it.word(place + 1), "[" | "." | "(");
        it.is(place, Kind::Name) && !is_part && !is_in_subscript
    };
    for place in targets.clone() {
        let (name, function, loops) = (outline.word(place), scope.function, scope.loops);
        let is_known =
            outline.variables.iter().any(|it| it.name == name && it.function == function);
        if is_known || !is_bare(outline, place) {
            continue;
        }
        let has_methods = outline.uses(name).any(|it| outline.word(it + 1) == ".");
        let kind = match value.as_ref().map(|it| outline.text(it)) {
            Some("True" | "False") => "bool",
            _ if has_methods || outline.rank(name) > 0 => "object",
            _ => "int",
        };
        let (group, value) = (targets.start, value.clone());
        outline.variables.push(Variable {
            name,
            kind,
            place,
            group,
            function,
            loops,
            owner: None,
            value,
        });
    }
}
