//! As much of a program's structure as it takes to edit it: where edits can go, and its variables.

use std::ops::Range;

use super::token::{Kind, Token, partners, tokens};

/// Places of tokens.
pub type Span = Range<usize>;

pub struct Outline<'a> {
    pub source: &'a str,
    pub is_python: bool,
    pub tokens: Vec<Token<'a>>,
    partners: Vec<usize>,
    /// They are in the source's order, and none is inside another.
    pub sites: Vec<Site>,
    pub variables: Vec<Variable<'a>>,
    pub functions: Vec<Function<'a>>,
}

/// A part of the program that an edit can replace whole.
pub struct Site {
    pub role: Role,
    pub span: Span,
    pub scope: Scope,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Role {
    Statement,
    Condition,
    /// An expression whose value is stored or looped over.
    Value,
    /// The first or the last part of a `for` in C.
    Step,
    /// A value that the compiler must know, so that each edit of it needs a build of its own.
    Constant,
    /// The room between two statements of a block, or at one of its ends.
    Gap {
        before: Option<Span>,
        after: Option<Span>,
    },
}

#[derive(Clone, Default)]
pub struct Scope {
    pub function: Option<usize>,
    /// The variables that can be named here, with the innermost last.
    pub variables: Vec<usize>,
    /// The loops around it, within its function.
    pub loops: usize,
    /// Whether its innermost block is a branch of an `if`.
    pub is_branch: bool,
}

pub struct Variable<'a> {
    pub name: &'a str,
    /// The same for variables that can stand for each other, such as all whole numbers.
    pub kind: &'a str,
    /// Where its name is first given.
    pub place: usize,
    /// The same for variables that are declared together, as in `int n, m`.
    pub group: usize,
    pub function: Option<usize>,
    pub loops: usize,
    /// For a field, where its structure begins.
    pub owner: Option<usize>,
    /// Its first value.
    pub value: Option<Span>,
}

pub struct Function<'a> {
    pub name: &'a str,
    /// From its name to its end.
    pub span: Span,
}

impl<'a> Outline<'a> {
    /// With no structure yet, for a parser to fill in.
    pub fn blank(source: &'a str, is_python: bool) -> Option<Self> {
        let tokens = tokens(source, is_python);
        let partners = partners(&tokens)?;
        let (sites, variables, functions) = Default::default();
        Some(Self { source, is_python, tokens, partners, sites, variables, functions })
    }

    /// The token at `place`, or nothing past either end.
    pub fn word(&self, place: usize) -> &'a str {
        self.tokens.get(place).map_or("", |token| token.text)
    }

    pub fn word_before(&self, place: usize) -> &'a str {
        self.word(place.wrapping_sub(1))
    }

    pub fn is(&self, place: usize, kind: Kind) -> bool {
        self.tokens.get(place).is_some_and(|token| token.kind == kind)
    }

    pub fn follows_operand(&self, place: usize) -> bool {
        self.tokens.get(place.wrapping_sub(1)).is_some_and(Token::ends_operand)
    }

    /// The place after this token or, if it opens a bracket, after its partner.
    pub fn skip(&self, place: usize) -> usize {
        self.partners.get(place).map_or(place, |&partner| partner.max(place)) + 1
    }

    /// What is between the bracket at `place` and its partner.
    pub fn inside(&self, place: usize) -> Span {
        place + 1..(self.skip(place) - 1).max(place + 1)
    }

    /// The places in `span` that are in none of its brackets.
    pub fn outermost(&self, span: Span) -> impl Iterator<Item = usize> {
        let places = std::iter::successors(Some(span.start), |&place| Some(self.skip(place)));
        places.take_while(move |&place| place < span.end)
    }

    pub fn find(&self, span: Span, words: &[&str]) -> Option<usize> {
        self.outermost(span).find(|&place| words.contains(&self.word(place)))
    }

    /// The parts of `span` between any of these words.
    pub fn split(&self, mut span: Span, words: &[&str]) -> Vec<Span> {
        let mut parts = Vec::new();
        while let Some(place) = self.find(span.clone(), words) {
            parts.push(span.start..place);
            span.start = place + 1;
        }
        parts.push(span);
        parts
    }

    /// The innermost bracket within `span` that is open at `place`.
    pub fn bracket_around(&self, span: &Span, place: usize) -> Option<usize> {
        (span.start..place).rfind(|&it| self.partners[it] >= place)
    }

    /// The offsets in the source of a span that is not empty.
    pub fn bytes(&self, span: &Span) -> Range<usize> {
        self.tokens[span.start].start..self.tokens[span.end - 1].end()
    }

    pub fn text(&self, span: &Span) -> &'a str {
        if span.is_empty() { "" } else { &self.source[self.bytes(span)] }
    }

    pub fn has(&self, span: &Span, words: &[&str]) -> bool {
        span.clone().any(|place| words.contains(&self.word(place)))
    }

    pub fn add_site(&mut self, role: Role, span: Span, scope: &Scope) {
        if !span.is_empty() || matches!(role, Role::Gap { .. }) {
            self.sites.push(Site { role, span, scope: scope.clone() });
        }
    }

    pub fn is_field(&self, place: usize) -> bool {
        matches!(self.word_before(place), "." | "->")
    }

    /// The variable that the name at `place` means in this scope.
    pub fn variable(&self, place: usize, scope: &Scope) -> Option<&Variable<'a>> {
        let is_meant = |it: &&Variable| it.name == self.word(place);
        match self.is_field(place) {
            true => self.variables.iter().filter(is_meant).find(|it| it.owner.is_some()),
            false => self.visible(scope).filter(is_meant).last(),
        }
    }

    pub fn visible(&self, scope: &Scope) -> impl Iterator<Item = &Variable<'a>> {
        scope.variables.iter().map(|&number| &self.variables[number])
    }

    /// The places that name a variable or a function of this name.
    pub fn uses(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |&it| self.word(it) == name && !self.is_field(it))
    }

    /// The subscripts that follow the name at `place`, with their brackets.
    pub fn subscripts(&self, place: usize) -> Span {
        let rest = self.outermost(place + 1..self.tokens.len() + 1);
        place + 1..rest.into_iter().find(|&it| self.word(it) != "[").unwrap_or(place + 1)
    }

    /// The most subscripts that this name is ever given.
    pub fn rank(&self, name: &str) -> usize {
        let places = (0..self.tokens.len()).filter(|&it| self.word(it) == name);
        places.map(|it| self.outermost(self.subscripts(it)).count()).max().unwrap_or(0)
    }

    /// Whether one of the program's own functions is called at `place`.
    pub fn is_call(&self, place: usize) -> bool {
        self.word(place + 1) == "(" && self.functions.iter().any(|it| it.name == self.word(place))
    }

    /// The function that a scope is in, or else the whole program.
    pub fn extent(&self, scope: &Scope) -> Span {
        scope.function.map_or(0..self.tokens.len(), |it| self.functions[it].span.clone())
    }

    /// The first of the two in Python, and the second in C.
    pub fn either(&self, python: &'static str, c: &'static str) -> &'static str {
        if self.is_python { python } else { c }
    }
}
