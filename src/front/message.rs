//! A sentence in every language, and the macro that writes the catalogue of them.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The language for a locale such as `zh_CN.UTF-8`.
    pub fn of_locale(locale: Option<String>) -> Self {
        if locale.is_some_and(|it| it.starts_with("zh")) { Self::Chinese } else { Self::English }
    }
}

/// Something to tell a user. It holds every language, so that only a front end chooses one.
///
/// It displays in English, for tests and logs; users get [`Message::text`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(Box<[String; 2]>);

impl Message {
    pub fn new(mut write: impl FnMut(Language) -> String) -> Self {
        Self::written(&mut write)
    }

    /// Not inlined, since there are hundreds of messages and the page's size counts.
    #[inline(never)]
    fn written(write: &mut dyn FnMut(Language) -> String) -> Self {
        Self(Box::new([Language::English, Language::Chinese].map(write)))
    }

    /// Text that is never translated, such as a number or a file's name.
    pub fn verbatim(text: impl Display) -> Self {
        Self::new(|_| text.to_string())
    }

    /// The `items` with `separator` between them.
    pub fn join(items: impl IntoIterator<Item: Argument>, separator: impl Argument) -> Self {
        let items: Vec<_> = items.into_iter().collect();
        Self::new(|language| {
            let texts: Vec<_> = items.iter().map(|item| item.shown(language).to_string()).collect();
            texts.join(&separator.shown(language).to_string())
        })
    }

    pub fn text(&self, language: Language) -> &str {
        &self.0[language as usize]
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text(Language::English))
    }
}

impl std::error::Error for Message {}

/// What can fill a gap in a message: a number, text, or another message.
pub trait Argument {
    fn shown(&self, language: Language) -> &dyn Display;
}

impl Argument for Message {
    fn shown(&self, language: Language) -> &dyn Display {
        &self.0[language as usize]
    }
}

impl<T: Argument> Argument for &T {
    fn shown(&self, language: Language) -> &dyn Display {
        T::shown(self, language)
    }
}

macro_rules! same_in_every_language {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn shown(&self, _: Language) -> &dyn Display {
                self
            }
        }
    )*};
}

same_in_every_language!(u8, u16, u32, u64, u128, usize, i32, i64, i128, f64, char, &str, String);
same_in_every_language!(std::borrow::Cow<'_, str>, std::path::Display<'_>, fmt::Arguments<'_>);

/// Makes a function for each message, from its English and its Chinese format string.
///
/// ```text
/// empty_board() => "the board is empty", "棋盘是空的";
/// steps(count) => [count] "{count} step" | "{count} steps", "{count} 步";
/// ```
///
/// `[count]` picks the first English form if `count` is 1. A missing translation does not compile,
/// and one that drops an argument is warned of.
///
/// A message names an option only through a [`Setting`](super::options::Setting), listed after its
/// arguments, unless just one front end can show it. The page's build fails if it holds a flag.
///
/// ```text
/// same_ends(; Loop) => "for a walk that comes back, use {Loop}", "要求回到起点，请用 {Loop}";
/// ```
macro_rules! messages {
    ($(
        $(#[$doc:meta])*
        $name:ident($($argument:ident),* $(,)? $(; $($setting:ident),+)?) =>
            $([$count:ident] $singular:literal |)? $english:literal, $chinese:literal;
    )*) => {$(
        $(#[$doc])*
        pub fn $name(
            $($argument: impl $crate::front::message::Argument),*
        ) -> $crate::front::Message {
            $($(#[allow(non_snake_case)]
            let $setting = $crate::front::options::Setting::$setting.name();)+)?
            $crate::front::Message::new(|language| match language {
                $crate::front::Language::English => {
                    $(let $argument = $argument.shown(language);)*
                    $($(#[allow(non_snake_case)]
                    let $setting = $setting.text(language);)+)?
                    $(if $count.to_string() == "1" {
                        return format!($singular);
                    })?
                    format!($english)
                }
                $crate::front::Language::Chinese => {
                    $(let $argument = $argument.shown(language);)*
                    $($(#[allow(non_snake_case)]
                    let $setting = $setting.text(language);)+)?
                    format!($chinese)
                }
            })
        }
    )*};
}

pub(crate) use messages;

#[cfg(test)]
mod tests {
    use super::Language::{Chinese, English};
    use crate::front::messages::common::{list, steps};

    #[test]
    fn messages_nest_and_count_in_each_language() {
        let message = list([steps(1), steps(2), steps(11)]);
        assert_eq!(message.text(English), "1 step, 2 steps and 11 steps");
        assert_eq!(message.text(Chinese), "1 步、2 步、11 步");
    }
}
