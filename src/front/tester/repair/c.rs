//! Outlines C and C++. What it takes amiss does not compile when it is edited, and is then dropped.

use super::outline::{Function, Outline, Role, Scope, Span, Variable};
use super::token::Kind;

const QUALIFIERS: [&str; 9] = [
    "const",
    "constexpr",
    "static",
    "register",
    "volatile",
    "inline",
    "friend",
    "struct",
    "extern",
];
const WHOLE: [&str; 9] =
    ["int", "long", "short", "unsigned", "signed", "size_t", "ll", "LL", "__int64"];
/// An `else if` nests with no bracket, so the depth of the parser needs a limit of its own.
const DEEPEST: usize = 200;

pub fn outline(source: &str, is_plain_c: bool) -> Option<Outline<'_>> {
    let mut parser = Parser { outline: Outline::blank(source, false)?, is_plain_c, depth: 0 };
    parser.definitions(0..parser.outline.tokens.len(), &mut Scope::default(), None);
    Some(parser.outline)
}

struct Parser<'a> {
    outline: Outline<'a>,
    is_plain_c: bool,
    depth: usize,
}

impl<'a> Parser<'a> {
    /// The whole file, or the body of a namespace or of the structure `owner`.
    fn definitions(&mut self, mut span: Span, scope: &mut Scope, owner: Option<usize>) {
        while let Some(stop) = self.outline.find(span.clone(), &[";", "{", "="]) {
            let (it, head) = (&self.outline, span.start..stop);
            let is_operator = it.word_before(stop) == "operator";
            let body = if is_operator { it.find(stop..span.end, &["{"]) } else { Some(stop) };
            let body = body.filter(|&place| it.word(place) == "{");
            span.start = match (body, it.find(head.clone(), &["("])) {
                _ if matches!(it.word(head.start), "public" | "private") => head.start + 2,
                (Some(body), Some(parameters)) => self.function(parameters, body, scope),
                (Some(body), None) if it.has(&head, &["namespace"]) => {
                    self.definitions(it.inside(body), scope, None);
                    self.outline.skip(body)
                }
                (Some(body), None) if it.has(&head, &["struct", "class"]) => {
                    self.structure(head, body, span.end, scope)
                }
                _ => {
                    let end = it.find(span.clone(), &[";"]).unwrap_or(span.end);
                    let is_prototype = it.word(stop) == ";" && it.word_before(stop) == ")";
                    if !is_prototype {
                        self.declaration(head.start..end, scope, owner);
                    }
                    end + 1
                }
            };
        }
    }

    fn structure(&mut self, head: Span, body: usize, limit: usize, scope: &mut Scope) -> usize {
        self.definitions(self.outline.inside(body), &mut scope.clone(), Some(body));
        let rest = self.outline.skip(body);
        let end = self.outline.find(rest..limit, &[";"]).unwrap_or(limit);
        if self.outline.word(head.start) != "typedef" {
            self.declarators(self.outline.word_before(body), rest..end, scope, None);
        }
        end + 1
    }

    /// A lambda has the scope around it, and no name of its own.
    fn function(&mut self, parameters: usize, body: usize, outer: &Scope) -> usize {
        let (name, end) = (self.outline.word_before(parameters), self.outline.skip(body));
        let function = Some(self.outline.functions.len());
        self.outline.functions.push(Function { name, span: parameters.saturating_sub(1)..end });
        let mut scope = Scope { function, variables: outer.variables.clone(), ..Scope::default() };
        let (first, sites) = (self.outline.variables.len(), self.outline.sites.len());
        for parameter in self.outline.split(self.outline.inside(parameters), &[","]) {
            self.declaration(parameter, &mut scope, None);
        }
        self.outline.variables[first..].iter_mut().for_each(|it| it.group = parameters);
        self.outline.sites.truncate(sites);
        self.block(body, scope)
    }

    fn block(&mut self, open: usize, mut scope: Scope) -> usize {
        let (inside, mut before) = (self.outline.inside(open), None);
        let mut place = inside.start;
        loop {
            let gap = self.outline.sites.len();
            let role = Role::Gap { before: before.take(), after: None };
            self.outline.add_site(role, place..place, &scope);
            if place >= inside.end {
                return inside.end + 1;
            }
            let statement = place..self.statement(place..inside.end, &mut scope).min(inside.end);
            if let Role::Gap { after, .. } = &mut self.outline.sites[gap].role {
                *after = Some(statement.clone());
            }
            (place, before) = (statement.end, Some(statement));
        }
    }

    /// Takes the first statement of `span`, and gives the place after it.
    fn statement(&mut self, span: Span, scope: &mut Scope) -> usize {
        let (it, first) = (&self.outline, span.start);
        let (has_head, after_head) = (it.word(first + 1) == "(", it.skip(first + 1));
        let (head, rest) = (it.inside(first + 1), after_head..span.end);
        let is_body = it.word(after_head) == "{" || it.is(after_head, Kind::Name);
        match it.word(first) {
            _ if span.is_empty() || self.depth == DEEPEST => span.end,
            "{" => self.block(first, scope.clone()),
            "if" if has_head => {
                self.outline.add_site(Role::Condition, head, scope);
                let end = self.body(rest, scope, false);
                let has_else = self.outline.word(end) == "else";
                if has_else { self.body(end + 1..span.end, scope, false) } else { end }
            }
            "while" if has_head => {
                self.outline.add_site(Role::Condition, head, scope);
                self.body(rest, scope, true)
            }
            "for" if has_head => {
                let scope = self.for_head(head, scope.clone());
                self.body(rest, &scope, true)
            }
            "do" => {
                let end = self.body(first + 1..span.end, scope, true);
                self.outline.add_site(Role::Condition, self.outline.inside(end + 1), scope);
                self.outline.skip(end + 1) + 1
            }
            "case" | "default" => it.find(span.clone(), &[":"]).map_or(span.end, |colon| colon + 1),
            "try" | ";" => first + 1,
            _ if it.word(first + 1) == ":" => first + 2,
            // A `switch`, a `catch`, or a macro such as `rep(i, n)`.
            _ if has_head
                && it.is(first, Kind::Name)
                && (is_body || it.is(after_head, Kind::Keyword)) =>
            {
                self.body(rest, scope, true)
            }
            _ => self.simple(first..it.find(span.clone(), &[";"]).unwrap_or(span.end - 1), scope),
        }
    }

    fn body(&mut self, span: Span, outer: &Scope, is_loop: bool) -> usize {
        let loops = outer.loops + usize::from(is_loop);
        self.depth += 1;
        let end = self.statement(span, &mut Scope { loops, is_branch: !is_loop, ..outer.clone() });
        self.depth -= 1;
        end
    }

    fn for_head(&mut self, head: Span, mut scope: Scope) -> Scope {
        match &self.outline.split(head.clone(), &[";"])[..] {
            [first, condition, step] => {
                if !self.declaration(first.clone(), &mut scope, None) {
                    self.outline.add_site(Role::Step, first.clone(), &scope);
                }
                self.outline.add_site(Role::Condition, condition.clone(), &scope);
                self.outline.add_site(Role::Step, step.clone(), &scope);
            }
            _ => {
                let variable = self.outline.split(head, &[":"]).remove(0);
                self.declaration(variable, &mut scope, None);
            }
        }
        scope
    }

    /// `span` is the statement without its semicolon.
    fn simple(&mut self, span: Span, scope: &mut Scope) -> usize {
        let it = &self.outline;
        let is_lambda = |&at: &usize| it.word(at) == "(" && it.word_before(at) == "]";
        let lambda = span.clone().find(is_lambda);
        let lambda = lambda.and_then(|at| Some((at, it.find(at..span.end, &["{"])?)));
        if let Some((parameters, body)) = lambda {
            self.function(parameters, body, scope);
        } else if it.has(&span, &["struct"])
            && it.find(span.clone(), &["{", "="]).is_some_and(|at| it.word(at) == "{")
        {
            self.definitions(span.start..span.end + 1, scope, None);
        } else if !self.declaration(span.clone(), scope, None) {
            self.outline.add_site(Role::Statement, span.start..span.end + 1, scope);
        }
        span.end + 1
    }

    /// Takes `span` if it declares variables.
    fn declaration(&mut self, span: Span, scope: &mut Scope, owner: Option<usize>) -> bool {
        if matches!(self.outline.word(span.start), "typedef" | "using" | "enum" | "template") {
            return true;
        }
        let Some((kind, names)) = self.type_of(span.clone()) else { return false };
        let sites = self.outline.sites.len();
        self.declarators(kind, names..span.end, scope, owner);
        let has = |words| self.outline.has(&(span.start..names), words);
        let is_static = scope.function.is_none() || has(&["static"]);
        let is_list = self.outline.has(&span, &["{"]);
        if has(&["constexpr"]) || (is_static && (self.is_plain_c || (has(&["const"]) && !is_list)))
        {
            self.outline.sites[sites..].iter_mut().for_each(|site| site.role = Role::Constant);
        }
        true
    }

    /// The kind of a declaration's type, and where its names begin.
    fn type_of(&self, span: Span) -> Option<(&'a str, usize)> {
        let it = &self.outline;
        let mut place = span.clone().find(|&place| !QUALIFIERS.contains(&it.word(place)))?;
        while it.word(place + 1) == "::"
            || [place, place + 1].iter().all(|&at| WHOLE.contains(&it.word(at)))
        {
            place += if it.word(place + 1) == "::" { 2 } else { 1 };
        }
        let kind = if WHOLE.contains(&it.word(place)) { "int" } else { it.word(place) };
        it.is(place, Kind::Name).then_some(())?;
        let mut angles = 0;
        let names = (place + 1..span.end).find(|&at| {
            let (was_open, word) = (angles > 0, it.word(at));
            angles +=
                i32::from(word == "<") - i32::from(was_open) * word.matches('>').count() as i32;
            !was_open && angles == 0
        })?;
        let name = (names..span.end).find(|&at| !matches!(it.word(at), "*" | "&" | "const"))?;
        let is_name = it.is(name, Kind::Name) || (it.word(name) == "[" && kind == "auto");
        is_name.then_some((kind, names))
    }

    fn declarators(&mut self, kind: &'a str, span: Span, scope: &mut Scope, owner: Option<usize>) {
        for part in self.outline.split(span.clone(), &[","]) {
            let it = &self.outline;
            let Some(place) = part.clone().find(|&at| it.is(at, Kind::Name)) else { continue };
            let value = it.find(part.clone(), &["=", "{", "("]);
            let value = value.map(|at| at + usize::from(it.word(at) == "=")..part.end);
            let kind = if it.word_before(place) == "*" { "pointer" } else { kind };
            let (name, function, loops) = (it.word(place), scope.function, scope.loops);
            value.iter().for_each(|value| self.values(value.clone(), scope));
            scope.variables.push(self.outline.variables.len());
            let group = span.start;
            let variable = Variable { name, kind, place, group, function, loops, owner, value };
            self.outline.variables.push(variable);
        }
    }

    /// A site for an initialiser or, if that is a list, for each of its items.
    fn values(&mut self, span: Span, scope: &Scope) {
        let it = &self.outline;
        let is_arguments = it.word(span.start) == "(" && it.is(span.start - 1, Kind::Name);
        if (it.word(span.start) == "{" || is_arguments) && it.skip(span.start) == span.end {
            it.split(it.inside(span.start), &[","])
                .into_iter()
                .for_each(|it| self.values(it, scope));
        } else if span.len() != 1 || !it.word(span.start).starts_with('"') {
            self.outline.add_site(Role::Value, span, scope);
        }
    }
}
