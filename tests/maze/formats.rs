//! Boards as other tools write them.

use pourpath::Limits;
use pourpath::front::read::{self, Alphabet, Encoding, Sheet, Text};
use pourpath::front::report::board;
use pourpath::maze::{Board, Cell, Step};
use rand::{Rng, SeedableRng};

use super::{RING, json, maze};

#[test]
fn every_format_gives_the_same_board() {
    let ends = "--from 1,1 --to 1,3";
    for (board, flags) in [
        ("height 3\nwidth 4\nmap\n....\n.T@.\n....", ends.to_owned()),
        (
            "type octile\nwidth 4\nheight 3\nmap\n.E..\n.SS.\n....",
            format!("{ends} --floor E --wall S"),
        ),
        ("0 0 0 0\n0 1 1 0\n0 0 0 0", format!("{ends} --floor 0 --wall 1")),
        ("----\n-++-\n----", format!("{ends} --floor - --wall +")),
        ("[[0,0,0,0],\n [0,1,1,0],\n [0,0,0,0]]", format!("{ends} --floor 0 --wall 1")),
        ("```\nS.D.\n.XX.\n....\n```\n", ends.to_owned()),
        ("My maze\n[\"S.D.\", [null, \"X\", \"##\", \"\"], \". . . .\"]", ends.to_owned()),
        (
            "+--+--+--+--+\n|S     D    |\n+  +  +  +  +\n    XX ##\n+  +  +  +  +\n\n+--+--+--+--+",
            ends.to_owned(),
        ),
        (
            "  +-+-+-+-+\r\n\r\n   S   D\r\n  + +-+-+ +\r\n  | |   |\r\n  + +-+-+ +\r\n  |. . . .|\r\n  + + + + +",
            ends.to_owned(),
        ),
    ] {
        assert_eq!(
            json(board, &format!("{flags} --by-length")),
            json(RING, "--by-length"),
            "{board}"
        );
    }
    let spaces = maze("S D \n ## \n    \n", &["--floor", " ", "--by-length"]);
    assert_eq!(spaces.out, maze(RING, &["--by-length"]).out);
}

#[test]
fn another_encoding_is_named_and_read_on_request() {
    let gbk = b"S.D.\n.\xa3\xd8\xa3\xd8.\n....\n";
    assert!(maze(gbk, &["--count"]).err.contains("line 2: this is not UTF-8 text"));
    assert_eq!(json(gbk, "--count --encoding gbk")["total"], "2");
    assert!(maze(gbk, &["--count", "--encoding", "klingon"]).err.contains("such as utf-8"));
}

#[test]
fn damage_is_named_where_it_is() {
    for (board, cause) in [
        ("+--+--+\n|S | D|\n", "line 3: in a drawing"),
        ("+--+--+\n+--+--+", "line 2: in a drawing"),
        ("+--+--+\n|S  | D|\n+--+--+", "line 2: \"|\" in column 5"),
        ("+--+--+\n|S |D |\n+---+--+", "line 3: \"+\" in column 5"),
        ("+--+--+\n|SD|  |\n+--+--+", "line 2: \"SD\" at place 1"),
        ("+\n|\n+", "no board"),
        ("[]", "no board"),
        ("\n[\"S.\",\n\".D\"", "line 3: at column 4"),
        ("[\"S.\", \".D.\"]", "row 2: this row has 3 cells"),
        ("[\"SD\", [[]]]", "row 2: \"[]\" at place 1"),
        ("0 1\n0 0", "--floor 0 --wall 1"),
    ] {
        let done = maze(board, &["--count"]);
        assert!(done.code == 2 && done.err.contains(cause), "{board}: {}", done.err);
    }
}

#[test]
fn a_written_board_reads_back_the_same() {
    let random = &mut rand_pcg::Pcg64::seed_from_u64(1);
    for round in 0..500 {
        let (rows, cols) = (random.random_range(1..5), random.random_range(2..5));
        let mut maze = Board::new(rows, cols, |_| random.random_ratio(4, 5)).unwrap();
        let mut numbers = Vec::new();
        let open: Vec<Cell> = board::cells(&maze).filter(|&cell| maze.is_open(cell)).collect();
        for cell in open {
            let (start, door) = (maze.start(), maze.door());
            match random.random_range(0..7) {
                0 if start.is_none() => maze = maze.with_ends(Some(cell), door).unwrap(),
                1 if door.is_none() => maze = maze.with_ends(start, Some(cell)).unwrap(),
                2 => maze = maze.with_required(cell).unwrap(),
                3 if round % 2 == 0 => numbers.push((cell, random.random_range(1..2000))),
                4 => maze = maze.with_thin_wall(cell, [Step::Up, Step::Right][round / 2 % 2]),
                _ => {}
            }
        }
        let written = board::write(&maze, &numbers);
        let mut text = Text::new(written.as_bytes(), Encoding::default(), |it| panic!("{it}"));
        let read = read::board(&mut text, &Alphabet::default().with_numbers(), &Limits::default());
        assert_eq!(read.expect(&written), Sheet { board: maze, numbers }, "{written}");
    }
}
