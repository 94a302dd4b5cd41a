//! A report as people read it on a terminal.

use anstyle::Style;

use super::repair::Repair;
use super::report::{Fault, Report, Verdict, head};
use crate::front::judge::show::{SPACE, visible};
use crate::front::messages::common::{at, list, paragraph};
use crate::front::messages::tester as say;
use crate::front::report::style::{grouped, wrapping};
use crate::front::report::{BAD, DOUBT, FAINT, GOOD, escape};
use crate::front::{Language, Message};

const HEADING: Style = Style::new().bold();
const WIDTH: usize = 88;
const DATA_LINES: usize = 18;
const PROSE_LINES: usize = 30;
/// Of a text that is cut short, these many lines are from its end.
const LAST_LINES: usize = 3;
const LETTERS_SHOWN: usize = 160;

impl Report {
    /// With ANSI styles, and without the warnings.
    pub fn text(&self, language: Language) -> String {
        let mut page = Page { text: String::new(), language };
        match self.verdict {
            None => page.line(DOUBT, &say::interrupted()),
            Some(verdict) => {
                let title = verdict.code().map_or(verdict.title(), |it| at(it, verdict.title()));
                page.line(self.style(), &title);
            }
        }
        match self.counterexample() {
            Some(fault) => self.write_fault(&mut page, fault),
            None if self.verdict == Some(Verdict::Unjudged) => page.paragraph("", &self.message),
            None if self.verdict == Some(Verdict::CompileError) => {
                self.compile_cause.iter().for_each(|cause| page.paragraph("", cause));
                page.excerpt(
                    say::compiler_says(),
                    self.message.text(language),
                    PROSE_LINES,
                    message_line,
                );
            }
            None => self.write_passed(&mut page),
        }
        let saved = (!self.saved.is_empty()).then(|| say::saved_as(list(&self.saved)));
        if saved.is_some() || self.replay.is_some() {
            let again = self.replay.as_ref().map(|_| say::to_run_again());
            page.text.push('\n');
            page.line(Style::new(), &paragraph(saved.into_iter().chain(again)));
        }
        page.text + &self.replay.as_ref().map_or(String::new(), |it| format!("  {}\n", escape(it)))
    }

    /// What the search for the faulty line has found. The edit is for those who ask, with `how`.
    pub fn repair_text(&self, language: Language, how: Option<Message>) -> String {
        let mut page = Page { text: String::new(), language };
        page.heading(&say::faulty_line());
        let Some(Repair { line, before, after, .. }) = &self.repair else {
            page.paragraph("  ", &say::no_repair());
            return page.text;
        };
        let shown = |style: Style, sign, line: &str| {
            format!("  {style}{sign} {}{style:#}\n", message_line(line.trim_start()))
        };
        if let Some(how) = how {
            page.text += &shown(Style::new(), format!("{line} |"), before);
            page.paragraph("  ", &paragraph([say::repair_at(line), how]));
        } else {
            page.paragraph("  ", &say::repair_is(line));
            page.text += &shown(BAD, "-".to_owned(), before);
            page.text.extend(after.lines().map(|line| shown(GOOD, "+".to_owned(), line)));
        }
        page.text
    }

    pub(super) fn style(&self) -> Style {
        match self.verdict {
            Some(Verdict::Accepted) => GOOD,
            Some(Verdict::Unjudged) | None => DOUBT,
            Some(_) => BAD,
        }
    }

    fn write_passed(&self, page: &mut Page) {
        if !self.passed.is_empty() {
            page.heading(&say::cases_passed(self.seed));
        }
        for suite in &self.passed {
            let (cases, kind) = (grouped(suite.cases as u64), suite.kind.text(page.language));
            page.text += &format!("{cases:>8}  {kind}\n");
        }
        if self.verdict.is_some() {
            page.text.push('\n');
            page.paragraph("", &self.summary());
        }
    }

    fn write_fault(&self, page: &mut Page, fault: &Fault) {
        [&self.message]
            .into_iter()
            .chain(&fault.circumstance)
            .for_each(|it| page.paragraph("", it));
        // A crash says more than the output that it cut short.
        let is_crash = self.verdict == Some(Verdict::RunTimeError);
        if is_crash {
            page.clues(fault);
        }
        let (input, from) = (String::from_utf8_lossy(&fault.input), page.text.len());
        page.excerpt(say::input(), &input, DATA_LINES, visible);
        // A program that was stopped has no output worth comparing.
        if self.verdict != Some(Verdict::TimeLimit) || fault.cases.len() <= 2 {
            let expected =
                if self.has_many_answers { say::one_expected() } else { say::expected() };
            page.excerpt(expected, &fault.expected, DATA_LINES, visible);
            // A Windows program ends its lines so, and is right to.
            page.excerpt(say::your_output(), &fault.got.replace("\r\n", "\n"), DATA_LINES, visible);
        }
        if page.text[from..].contains(SPACE) {
            page.text += "\n";
            page.line(FAINT, &say::dots_are_spaces());
        }
        if is_crash {
            return;
        }
        page.clues(fault);
        if let (Some((number, _)), Some(why)) = (&fault.culprit, fault.explanation()) {
            let title =
                if fault.cases.len() > 1 { say::why_case_right(number) } else { say::why_right() };
            page.explanation(&title, &why);
        }
    }
}

struct Page {
    text: String,
    language: Language,
}

impl Page {
    fn line(&mut self, style: Style, message: &Message) {
        self.text += &format!("{style}{}{style:#}\n", escape(message.text(self.language)));
    }

    fn heading(&mut self, title: &Message) {
        self.text.push('\n');
        self.line(HEADING, title);
    }

    fn paragraph(&mut self, indent: &str, message: &Message) {
        self.text += &wrapped(indent, &escape(message.text(self.language)));
    }

    fn clues(&mut self, fault: &Fault) {
        if let Some(cause) = &fault.cause {
            self.heading(&say::cause());
            self.paragraph("  ", cause);
        }
        if !fault.errors.trim().is_empty() {
            self.excerpt(say::your_errors(), fault.errors.trim_end(), DATA_LINES, message_line);
        }
    }

    fn explanation(&mut self, title: &Message, why: &Message) {
        self.heading(title);
        // A drawing begins with a space, and must keep its shape.
        let show = |line: &str| {
            if line.starts_with(' ') { format!("  {line}\n") } else { wrapped("  ", line) }
        };
        self.shortened(why.text(self.language), PROSE_LINES, show);
    }

    /// A text that may be huge, and may hold anything.
    fn excerpt(&mut self, title: Message, text: &str, most: usize, show: fn(&str) -> String) {
        self.heading(&title);
        self.shortened(text, most, |line| {
            let shown = head(line, LETTERS_SHOWN);
            format!("  {}{}\n", show(shown), if shown.len() < line.len() { " ..." } else { "" })
        });
    }

    /// All the lines of `text` or, if it has more than `most`, its beginning and its end.
    fn shortened(&mut self, text: &str, most: usize, show: impl Fn(&str) -> String) {
        let (count, language) = (text.split_terminator('\n').count(), self.language);
        let aside = |message: Message| format!("  {FAINT}{}{FAINT:#}\n", message.text(language));
        if count == 0 {
            self.text += &aside(say::nothing());
        }
        let left_out = if count > most { most - LAST_LINES - 1..count - LAST_LINES } else { 0..0 };
        for (place, line) in text.split_terminator('\n').enumerate() {
            if !left_out.contains(&place) {
                self.text += &show(line);
            } else if place == left_out.start {
                self.text += &aside(say::more_lines(grouped(left_out.len() as u64)));
            }
        }
    }
}

fn wrapped(indent: &str, text: &str) -> String {
    let options = wrapping(WIDTH).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}

/// A line from a compiler or from standard error.
fn message_line(line: &str) -> String {
    escape(&line.trim_end().replace('\t', "    "))
}
