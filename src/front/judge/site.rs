//! What each judge's site does with a program. docs/judges.md gives a source for every fact; where
//! there is none, the fact is left open and nothing is held against a program.

#[derive(Clone, Copy)]
pub struct Site {
    pub name: &'static str,
    pub is_on_windows: bool,
    /// The newest standards that it compiles by.
    pub c: Option<Standard>,
    pub cpp: Option<Standard>,
    pub java: Option<Standard>,
    pub java_class: Option<&'static str>,
    /// Languages and headers that it is known not to have.
    pub lacks: &'static [&'static str],
    /// The name that a comment in the source must give, if it wants one.
    pub task: Option<&'static str>,
    /// The files of input and output, if it does not use the standard streams.
    pub files: Option<[&'static str; 2]>,
    pub trailing_spaces: Tolerance,
    pub no_last_newline: Tolerance,
    pub seconds: Option<u64>,
    pub memory_mb: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Standard {
    pub name: &'static str,
    pub flag: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tolerance {
    Allowed,
    Unknown,
    Refused,
}

impl Site {
    /// For a problem of the user's own.
    pub const ANY: Self = Self {
        name: "",
        is_on_windows: false,
        c: None,
        cpp: None,
        java: None,
        java_class: None,
        lacks: &[],
        task: None,
        files: None,
        trailing_spaces: Tolerance::Allowed,
        no_last_newline: Tolerance::Allowed,
        seconds: None,
        memory_mb: None,
    };

    const fn named(name: &'static str) -> Self {
        let (trailing_spaces, no_last_newline) = (Tolerance::Unknown, Tolerance::Unknown);
        Self { name, java_class: Some("Main"), trailing_spaces, no_last_newline, ..Self::ANY }
    }

    pub(super) const fn allowing(self, seconds: u64, memory_mb: u64) -> Self {
        Self { seconds: Some(seconds), memory_mb: Some(memory_mb), ..self }
    }
}

pub const HDU: Site =
    Site { is_on_windows: true, lacks: &["Python", "Rust"], ..Site::named("HDU") };
pub const POJ: Site = Site {
    is_on_windows: true,
    cpp: Some(Standard { name: "C++98", flag: "-std=gnu++98" }),
    java: Some(Standard { name: "Java 6", flag: "--release=6" }),
    lacks: &["Python", "Rust", "bits/stdc++.h"],
    ..Site::named("POJ")
};
pub const UVA: Site = Site {
    c: Some(Standard { name: "ANSI C", flag: "-ansi" }),
    cpp: Some(Standard { name: "C++11", flag: "-std=gnu++11" }),
    java: Some(Standard { name: "Java 8", flag: "--release=8" }),
    no_last_newline: Tolerance::Refused,
    ..Site::named("UVa")
};
pub const USACO_MILK3: Site = Site {
    java_class: Some("milk3"),
    files: Some(["milk3.in", "milk3.out"]),
    task: Some("milk3"),
    no_last_newline: Tolerance::Refused,
    seconds: Some(1),
    ..Site::named("USACO")
};
pub const BAEKJOON: Site = Site { trailing_spaces: Tolerance::Allowed, ..Site::named("Baekjoon") };
pub const LUOGU: Site = Site {
    trailing_spaces: Tolerance::Allowed,
    no_last_newline: Tolerance::Allowed,
    ..Site::named("Luogu")
};
pub const SPOJ: Site = Site::named("SPOJ");
pub const ZOJ: Site = Site::named("ZOJ");
