//! No file makes the readers of boards panic, and whatever they read is read the same once written.
#![no_main]

use pourpath::Limits;
use pourpath::front::read::{self, Alphabet, Sheet, Text};
use pourpath::front::report;

fn board(bytes: &[u8], encoding: &str, alphabet: &Alphabet) -> Option<Sheet> {
    let mut text = Text::new(bytes, encoding.parse().unwrap(), drop);
    read::board(&mut text, alphabet, &Limits::default().memory_bytes(64 << 20)).ok()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let digits = Alphabet::new("0 ", "1,-1").unwrap();
    for (alphabet, encoding) in [
        (Alphabet::default(), "utf-8"),
        (Alphabet::default().with_numbers(), "utf-8"),
        (digits, "gbk"),
    ] {
        if let Some(sheet) = board(bytes, encoding, &alphabet) {
            let written = report::board::write(&sheet.board, &sheet.numbers);
            let again = board(written.as_bytes(), "utf-8", &Alphabet::default().with_numbers());
            assert_eq!(again, Some(sheet), "{written}");
        }
    }
});
