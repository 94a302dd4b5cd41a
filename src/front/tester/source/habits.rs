//! Habits of Windows and of old compilers, which are made to build anywhere.

use super::code::{Code, line, pattern, rewrite};
use crate::front::Message;
use crate::front::judge::Site;
use crate::front::messages::source as say;
use crate::front::tester::host::Build;

struct Habit {
    /// What shows it, in the source with no comments.
    sign: &'static str,
    cure: Cure,
    /// From the habit's line, and the header that it names or else its text.
    warning: fn(&Site, usize, &str) -> Option<Message>,
}

enum Cure {
    /// The sign is replaced by this.
    Rewrite(&'static str),
    /// This goes before the source.
    Prelude(&'static str),
    /// The header that the sign names has this text, where the system has none.
    Header(&'static str),
}

const HABITS: &[Habit] = &[
    Habit {
        sign: r"\bgets\s*\(",
        cure: Cure::Prelude(include_str!("headers/gets.h")),
        warning: silent,
    },
    Habit {
        sign: r"\bunsigned\s+__int64\b",
        cure: Cure::Rewrite("unsigned long long"),
        warning: silent,
    },
    Habit {
        sign: r"\b__int64\b",
        cure: Cure::Prelude("#ifndef _WIN32\ntypedef long long __int64;\n#endif\n"),
        warning: windows_only,
    },
    Habit {
        sign: r"%(?<width>[-+#0-9.*]*)I64(?<kind>[diouxX])",
        cure: Cure::Rewrite("%${width}ll${kind}"),
        warning: windows_only,
    },
    Habit {
        sign: r"\b(?:scanf|sscanf|printf|gets)_s\b",
        cure: Cure::Prelude(include_str!("headers/secure.h")),
        warning: |_, line, name| Some(say::visual_function(line, name, name.replace("_s", ""))),
    },
    Habit {
        sign: r"\bvoid\s+main\s*\([^)]*\)\s*\{",
        cure: Cure::Rewrite(
            "void void_main(int, char **); \
             int main(int count, char **words) { void_main(count, words); return 0; } \
             void void_main(int argc, char **argv) {",
        ),
        warning: |_, line, _| Some(say::void_main(line)),
    },
    // GCC lets this pass, and clang does not.
    Habit {
        sign: r"([;}>]\s*)(main\s*\([^)]*\)\s*\{)",
        cure: Cure::Rewrite("${1}int ${2}"),
        warning: silent,
    },
    Habit {
        sign: r#"(?i)\b(?:std::)?system\s*\(\s*"pause"\s*\)"#,
        cure: Cure::Rewrite("(void)0"),
        warning: |_, line, _| Some(say::pause(line)),
    },
    Habit {
        sign: r#"#\s*include\s*["<](?<header>(?i:stdafx|pch)\.h)"#,
        cure: Cure::Header(include_str!("headers/stdafx.h")),
        warning: |_, line, name| Some(say::project_header(line, name)),
    },
    Habit {
        sign: r#"#\s*include\s*["<](?<header>(?i:windows|conio|tchar)\.h)"#,
        cure: Cure::Header(include_str!("headers/windows.h")),
        warning: windows_only,
    },
    // The real getch would wait for a key.
    Habit {
        sign: r#"#\s*include\s*["<](?i:conio)\.h"#,
        cure: Cure::Prelude(include_str!("headers/conio.h")),
        warning: silent,
    },
    Habit {
        sign: r#"#\s*include\s*["<](?<header>bits/stdc\+\+\.h)"#,
        cure: Cure::Header(include_str!("headers/stdc++.h")),
        warning: |site, line, name| {
            site.lacks.contains(&name).then(|| say::lacks_header(line, name, site.name))
        },
    },
    Habit {
        sign: r"\b__(gcd|lg)\s*\(",
        cure: Cure::Prelude(include_str!("headers/gcd.h")),
        warning: silent,
    },
];

/// Changes `build` so that its source builds here, and tells what the judge may refuse.
pub fn accommodate(build: &mut Build, site: &Site) -> Vec<Message> {
    let (mut warnings, mut prelude) = (Vec::new(), String::new());
    let certain = Code::new(&build.files[0].1, build.language).unconditional();
    rewrite_all(build);
    let code = Code::new(&build.files[0].1, build.language);
    for Habit { sign, cure, warning } in HABITS {
        let sign = pattern(sign);
        if let Some(found) = sign.captures(&certain) {
            let what = found.name("header").or(found.get(0)).expect("the whole match");
            warnings.extend(warning(site, line(&certain, what.start()), what.as_str()));
        }
        match cure {
            _ if !sign.is_match(&code.spoken) => {}
            Cure::Rewrite(_) => {}
            Cure::Prelude(text) => prelude += text,
            Cure::Header(text) => {
                let names = sign.captures_iter(&code.spoken).map(|it| it["header"].to_owned());
                build.files.extend(names.map(|name| (name, (*text).to_owned())));
            }
        }
    }
    if !prelude.is_empty() {
        precede(build, "pourpath-habits.h", &prelude);
    }
    warnings
}

/// Cures the habits that are rewritten.
pub fn rewrite_all(build: &mut Build) {
    let mut code = Code::new(&build.files[0].1, build.language);
    for Habit { sign, cure, .. } in HABITS {
        if let (Cure::Rewrite(template), sign) = (cure, pattern(sign))
            && sign.is_match(&code.spoken)
        {
            build.files[0].1 = rewrite(&build.files[0].1, &code.spoken, &sign, template);
            code = Code::new(&build.files[0].1, build.language);
        }
    }
}

/// Has the compiler read `text` before the source.
pub fn precede(build: &mut Build, name: &str, text: &str) {
    build.files.push((name.to_owned(), text.to_owned()));
    build.flags.extend(["-include", name].map(String::from));
}

fn silent(_: &Site, _: usize, _: &str) -> Option<Message> {
    None
}

fn windows_only(site: &Site, line: usize, what: &str) -> Option<Message> {
    (!site.is_on_windows).then(|| say::windows_only(line, what))
}
