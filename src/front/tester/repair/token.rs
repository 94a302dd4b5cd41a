//! The words of C, C++ and Python, without comments and the preprocessor's lines.

use crate::front::tester::source::pattern;

const C_SKIPPED: &str = r"//[^\n]*|/\*(?s:.*?)\*/|#(?:\\\r?\n|[^\n])*";
const PYTHON_SKIPPED: &str = r"#[^\n]*|\\\r?\n";
const WORDS: &str = concat!(
    r#"(?<text>[rbfRBF]{0,2}(?:"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'))"#,
    r"|(?<number>\.?\d(?:[eE][-+]|[\w.])*)|(?<name>(?:\w|[^\x00-\x7f])+)",
    r"|<<=|>>=|//=?|\*\*|->|::|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!:]=|\S",
);
/// Words that begin or join expressions and statements, and so are no operand.
const KEYWORDS: [&str; 19] = [
    "and", "break", "case", "continue", "del", "delete", "do", "elif", "else", "for", "if", "in",
    "is", "new", "not", "or", "return", "while", "yield",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Name,
    Keyword,
    Number,
    /// A string or a character.
    Text,
    Mark,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its offset in the source.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether an operator after it has two operands.
    pub fn ends_operand(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Number | Kind::Text)
            || matches!(self.text, ")" | "]")
    }

    pub fn is_literal(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Text)
            || matches!(self.text, "true" | "false" | "True" | "False")
    }

    /// Whether it is a character, or a string of one.
    pub fn is_letter(&self) -> bool {
        self.kind == Kind::Text && self.text.len() == 3
    }
}

pub fn tokens(source: &str, is_python: bool) -> Vec<Token<'_>> {
    let skipped = if is_python { PYTHON_SKIPPED } else { C_SKIPPED };
    let words = pattern(&format!("(?<skipped>{skipped})|{WORDS}"));
    let found = words.captures_iter(source).filter(|it| it.name("skipped").is_none());
    found
        .filter_map(|found| {
            let (whole, is) = (found.get(0)?, |group| found.name(group).is_some());
            let kind = match whole.as_str() {
                _ if is("text") => Kind::Text,
                _ if is("number") => Kind::Number,
                word if KEYWORDS.contains(&word) => Kind::Keyword,
                _ if is("name") => Kind::Name,
                _ => Kind::Mark,
            };
            Some(Token { kind, text: whole.as_str(), start: whole.start() })
        })
        .collect()
}

/// For each bracket the place of its partner, and for any other token its own. None if they do not
/// pair up, or are nested more deeply than the parsers should recurse.
pub fn partners(tokens: &[Token]) -> Option<Vec<usize>> {
    const DEEPEST: usize = 40;
    let (mut partners, mut open) = (Vec::from_iter(0..tokens.len()), Vec::new());
    for (place, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" if open.len() == DEEPEST => return None,
            "(" | "[" | "{" => open.push(place),
            ")" | "]" | "}" => partners.swap(open.pop()?, place),
            _ => {}
        }
    }
    open.is_empty().then_some(partners)
}
