//! No file makes the checker panic, and a claim on a small board that it accepts is true.
#![no_main]

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use pourpath::front::ask::proof::Check;
use pourpath::front::report::{Output, Report, Wording};
use pourpath::front::{Language, read};
use pourpath::proof::Claim;
use pourpath::{Limits, Verdict, maze};

const MOST_CELLS: usize = 100;
const MOST_POLLS: u32 = 20_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let polls = AtomicU32::new(0);
    let stop = || polls.fetch_add(1, Relaxed) > MOST_POLLS;
    let limits = &Limits::default().memory_bytes(64 << 20).threads(1).stop_when(&stop);
    let Ok(certificate) = read::certificate(bytes, limits) else { return };
    let json: serde_json::Value = certificate.to_string().parse().unwrap();
    let check = Check::of(certificate, limits);
    let output = Output::new(Wording::new(Language::Chinese), limits);
    check.text(&mut std::io::sink(), &output).unwrap();

    let (Verdict::Yes(claim), Some(lines)) = (check.verdict, json["board"].as_array()) else {
        return;
    };
    let board = lines.iter().filter_map(|line| line.as_str()).collect::<Vec<_>>().join("\n");
    let mut text = read::Text::new(board.as_bytes(), Default::default(), drop);
    let Ok(sheet) = read::board(&mut text, &Default::default(), limits) else { return };
    if sheet.board.rows() * sheet.board.cols() > MOST_CELLS {
        return;
    }
    for (length, _) in maze::count_by_length(&sheet.board, limits).witness().unwrap_or_default() {
        assert!(claim != Claim::Not(length));
        assert!(!matches!(claim, Claim::Most(most) if most < length as i64));
    }
});
