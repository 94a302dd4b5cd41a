//! Amounts of water as people type them.

use pourpath::pour::LARGEST_CAPACITY;

/// Reads a whole number such as `5`, `5.0`, `1_000`, `3e9` or `10^18`.
pub fn one(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let plain = text.replace('_', "").to_ascii_lowercase();
    let (digits, base, exponent) = match (plain.split_once('e'), plain.split_once('^')) {
        (Some((digits, exponent)), _) => (digits, "10", exponent),
        (_, Some((base, exponent))) => ("1", base, exponent),
        _ => (plain.as_str(), "1", "0"),
    };
    let digits = digits
        .split_once('.')
        .filter(|(_, rest)| rest.bytes().all(|b| b == b'0'))
        .map_or(digits, |x| x.0);
    let is_number = |part: &&str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    if ![digits, base, exponent].iter().all(is_number) {
        return Err(advice(text).to_owned());
    }
    let value = || {
        let power = base.parse::<u64>().ok()?.checked_pow(exponent.parse().ok()?)?;
        digits.parse::<u64>().ok()?.checked_mul(power).filter(|&x| x <= LARGEST_CAPACITY)
    };
    value().ok_or_else(|| "too large: the limit is 10^18".to_owned())
}

fn advice(text: &str) -> &'static str {
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if has_digit && text.starts_with('-') {
        "an amount cannot be negative: give 0 or more"
    } else if has_digit && text.contains(',') {
        "give one whole number, without commas; put spaces between capacities, as in 8 5 3"
    } else if has_digit && text.contains(['.', '/']) {
        "amounts are whole numbers: use a smaller unit for all of them, so that 2.5 and 4 become \
         25 and 40"
    } else {
        "give a whole number without a unit, such as 5 or 10^18"
    }
}

/// One entry for each vessel; `None` where any amount will do.
#[derive(Clone)]
pub struct Amounts(pub Vec<Option<u64>>);

/// Reads a list such as `4,_,0`.
pub fn list(text: &str) -> Result<Amounts, String> {
    let entry = |(number, entry): (usize, &str)| match entry.trim() {
        "_" => Ok(None),
        "" => Err(format!("entry {number} is missing: write the list without spaces, as in 4,4,0")),
        entry if entry.contains(' ') => Err("put commas between amounts, as in 4,4,0".to_owned()),
        entry => one(entry).map(Some).map_err(|cause| format!("entry {number}: {cause}")),
    };
    (1..).zip(text.split(',')).map(entry).collect::<Result<_, _>>().map(Amounts)
}
