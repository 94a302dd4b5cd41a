//! Amounts of water as people type them.

use std::str::FromStr;

use crate::front::Message;
use crate::front::messages::common::at;
use crate::front::messages::read as say;
use crate::pour::LARGEST_CAPACITY;

/// It parses as [`one`] reads it.
#[derive(Clone, Copy, Debug)]
pub struct Amount(pub u64);

impl FromStr for Amount {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        one(text).map(Self)
    }
}

/// Reads a whole number such as `5`, `5.0`, `1_000`, `2.5e9` or `10^18`.
pub fn one(text: &str) -> Result<u64, Message> {
    let text = text.trim();
    let plain = text.replace('_', "").to_ascii_lowercase();
    let (digits, base, exponent) = match (plain.split_once('e'), plain.split_once('^')) {
        (Some((digits, exponent)), _) => (digits, "10", exponent),
        (_, Some((base, exponent))) => ("1", base, exponent),
        _ => (plain.as_str(), "1", "0"),
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let digits = format!("{whole}{fraction}");
    let is_number = |part: &&str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    // The exponent must move the point past the whole fraction, as in 2.5e3.
    let exponent =
        Some(exponent).filter(is_number).map(|exponent| exponent.parse().unwrap_or(u32::MAX));
    let exponent = exponent.and_then(|exponent| exponent.checked_sub(fraction.len() as u32));
    let Some(exponent) = exponent.filter(|_| [&digits, base].iter().all(is_number)) else {
        return Err(advice(text));
    };
    let value = || {
        let power = base.parse::<u64>().ok()?.checked_pow(exponent)?;
        digits.parse::<u64>().ok()?.checked_mul(power).filter(|&x| x <= LARGEST_CAPACITY)
    };
    value().ok_or_else(say::amount_too_large)
}

fn advice(text: &str) -> Message {
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if has_digit && text.starts_with('-') {
        say::amount_negative()
    } else if has_digit && text.contains(',') {
        say::amount_with_commas()
    } else if has_digit && text.contains(['.', '/']) {
        say::amount_fraction()
    } else {
        say::amount_not_a_number()
    }
}

/// One entry for each vessel; `None` where any amount will do.
#[derive(Clone, Debug)]
pub struct Amounts(pub Vec<Option<u64>>);

/// Reads a list such as `4,_,0`.
pub fn list(text: &str) -> Result<Amounts, Message> {
    let entry = |(number, entry): (usize, &str)| match entry.trim() {
        "_" => Ok(None),
        "" => Err(say::entry_missing(number)),
        entry if entry.contains(' ') => Err(say::entries_need_commas()),
        entry => one(entry).map(Some).map_err(|cause| at(say::entry(number), cause)),
    };
    (1..).zip(text.split([',', '，'])).map(entry).collect::<Result<_, _>>().map(Amounts)
}

#[cfg(test)]
mod tests {
    use super::one;

    #[test]
    fn only_whole_numbers_pass_however_they_are_written() {
        for text in ["2500", "2_500", "2500.00", "25e2", "2.5E3", "2.50e3", "50^2"] {
            assert_eq!(one(text), Ok(2500), "{text}");
        }
        for text in ["2.5", "2.55e1", ".5", "2.5^2", "1e19", "1e99999999999", "e3", "-1", ""] {
            assert!(one(text).is_err(), "{text}");
        }
    }
}
