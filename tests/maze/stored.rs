//! Boards and puzzles as people store them: each is read as its clean twin, or its fault is named.

use pourpath::Limits;
use pourpath::front::Message;
use pourpath::front::read::{self, Alphabet, Encoding, Sheet, Text};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::{RING, json, maze};

const NUMBRIX: &str = ". . . .\n5 . . 12\n. . . .";
const LOOP: &str = "....X.\n.X....\n......";

/// The sheet, and the warnings.
fn read(text: impl AsRef<[u8]>, alphabet: &Alphabet) -> Result<(Sheet, String), String> {
    let mut warnings = Vec::new();
    let text = Text::new(text.as_ref(), Encoding::default(), |it| warnings.push(it));
    let sheet = read::board(&mut { text }, alphabet, &Limits::default());
    sheet.map(|it| (it, Message::join(warnings, "\n").to_string())).map_err(|it| it.to_string())
}

fn puzzles(floor: &str, wall: &str) -> Alphabet {
    Alphabet::new(floor, wall).unwrap().with_numbers()
}

/// With this `warning`, or with none if that is empty.
#[track_caller]
fn assert_reads_as(stored: &str, alphabet: &Alphabet, clean: &str, warning: &str) {
    let (sheet, warnings) = read(stored, alphabet).expect(stored);
    assert_eq!(sheet, read(clean, &puzzles("", "")).unwrap().0, "{stored}");
    assert!(warnings.contains(warning), "{stored}: {warnings}");
    assert_eq!(warnings.is_empty(), warning.is_empty(), "{stored}: {warnings}");
}

#[test]
fn a_stored_puzzle_is_its_clean_twin() {
    for (stored, clean) in [
        ("\t\t\t\r\n5\t\t\t12\r\n\t\t\t\r\n", NUMBRIX),
        ("My puzzle\n\n\t\t\t\n5\t\t\t12\n\t\t\t", NUMBRIX),
        (",,,\r\r\n5,,,12\r\r\n,,,\r\r\n", NUMBRIX),
        (";;;\n\"5\";\"\"; ; 12\n;;;", NUMBRIX),
        ("，，，\n５，，，１２\n，，，", NUMBRIX),
        (",,,\n5.0,,,12.0\n,,,", NUMBRIX),
        ("0 0 0 0\n5 0 0 12\n0 0 0 0", NUMBRIX),
        ("00 00 00 00\n05 00 00 12\n00 00 00 00", NUMBRIX),
        ("__ __ __ __\n 5 __ __ 12\n__ __ __ __", NUMBRIX),
        ("- - - -\n5 - - 12\n- - - -", NUMBRIX),
        ("3 4\n- - - -\n5 - - 12\n- - - -", NUMBRIX),
        ("4x3\n\n0,0,0,0\n5,0,0,12\n0,0,0,0", NUMBRIX),
        ("3,4,,\n0,0,0,0\n5,0,0,12\n0,0,0,0", NUMBRIX),
        ("3 4\n\t\t\t\n5\t\t\t12\n\t\t\t", NUMBRIX),
        ("Monday, easy\nFrom the paper, last page\n1 .\n. 3", "1 .\n. 3"),
        ("2 2\n1 .\n. 3", "1 .\n. 3"),
        ("3\n1..\n...\n..9", "1 . .\n. . .\n. . 9"),
        ("[[0, 0, 0, 0], [5, null, \"\", 12], [0.0, 0, 0, 0]]", NUMBRIX),
        ("+--+--+\n| 1|  |\n+==+==+\n|  | 3|\n+--+--+", "1 .\n. 3"),
        ("╔═══╤═══╗\n║ 1 │   ║\n╟───┼───╢\n║   │ 3 ║\n╚═══╧═══╝", "1 .\n. 3"),
        ("┌─┬─┐\n│1│ │\n├ ┼ ┤\n│  3│\n└─┴─┘", "+-+-+\n|1| |\n+ + +\n|  3|\n+-+-+"),
        ("------\n--x---\n------", "......\n..X...\n......"),
        ("https://puzz.link/p?simpleloop/6/3/1400", LOOP),
        ("[InternetShortcut]\r\nURL=http://pzv.jp/p.html?simpleloop_edit/6/3/1400/\r\n", LOOP),
        ("Try [this](https://puzz.link/p?simpleloop/6/3/1400).", LOOP),
    ] {
        assert_reads_as(stored, &puzzles("", ""), clean, "");
    }
}

#[test]
fn what_is_passed_over_is_told() {
    for (stored, clean, warning) in [
        ("1\t0\t\n0\t3\t\n", "1 .\n. 3", "around the table"),
        (",,\n,1,.\n,.,3\n,,", "1 .\n. 3", "around the table"),
        ("sep=;\n;\n1;3", ". .\n1 3", "as a title"),
        ("Zip 7,\n1,\n,3", "1 .\n. 3", "as a title"),
        ("Zip\n---\n1..\n..2", "1 . .\n. . 2", "line 2: skipped"),
        ("https://puzz.link/p?simpleloop/2/2/0\n1 .\n. 3", "1 .\n. 3", "as a title"),
        ("3 2\n. 1\n. .\n. .", "[[3,2],[0,1],[0,0],[0,0]]", "line 1: read as a row"),
    ] {
        assert_reads_as(stored, &puzzles("", ""), clean, warning);
    }
}

#[test]
fn a_separated_cell_is_one_word() {
    assert_reads_as("-1 1\n-1 3", &puzzles("-1", ""), ". 1\n. 3", "");
    assert_reads_as("0 1\n0 3", &puzzles("", "-1"), ". 1\n. 3", "");
    assert_reads_as("10 1\n-1 3", &puzzles("-1", "10"), "X 1\n. 3", "");
    for (stored, floor, wall) in [
        ("0.0 1.0 0.0\n0.0 0.0 0.0", "0", "1"),
        ("0.00e+00,1.00e+00,0.00e+00\n0,0,0", "0.0", "1.0"),
        ("255 0 254\n255 255 255", "254,255", "0"),
        ("true,false,true\ntrue,true,true", "true", "false"),
        ("[[true,false,true],[true,true,true]]", "true", "false"),
        ("a # b\nb a a", "ab", ""),
        ("2 3\n010\n000", "0", "1"),
        (".. ## ..\n.. .. ..", "", ""),
        (". X.\n. ..", "", ""),
        ("\t.X.\n\t...\t", "", ""),
        (",;,\n,,,", ",", ";"),
    ] {
        assert_reads_as(stored, &Alphabet::new(floor, wall).unwrap(), ".X.\n...", "");
    }
    assert!(read("0 1 10", &Alphabet::new("0", "1").unwrap()).is_err());
    assert!(read("0 1", &Alphabet::new("0", "-1").unwrap()).is_err());
    assert!(Alphabet::new("0", "0.0").is_err() && Alphabet::new("ab", "b").is_err());
}

#[test]
fn an_end_may_be_named_by_its_mark() {
    for (board, flags) in [
        ("S.E.\n.XX.\n....", "--to E"),
        ("S.ED\n.XX.\n....", "--to E"),
        ("d.s.\n.XX.\n....", "--from D --to S"),
        ("1 0 2 0\n0 -1 -1 0\n0 0 0 0", "--from 1 --to 2 --floor 0 --wall=-1"),
        ("in,,out,\n,X,X,\n,,,", "--from in --to out"),
        ("height 3\nwidth 4\nmap\nA.B.\n.TT.\n....", "--from A --to B"),
    ] {
        assert_eq!(json(board, &format!("{flags} --longest")), json(RING, "--longest"), "{board}");
    }
    for (board, flags, cause) in [
        (RING, "--to E", "no cell is marked \"E\""),
        ("SE\nE.", "--to E", "line 2: this is a second \"E\""),
        ("A.\n..", "--from A --to A", "--loop"),
    ] {
        let done = maze(board, &Vec::from_iter(flags.split(' ').chain(["--count"])));
        assert!(done.code == 2 && done.err.contains(cause), "{flags}: {}", done.err);
    }
}

#[test]
fn what_is_no_board_or_has_two_readings_is_named() {
    for (stored, cause) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"P1\n# by hand\n2 2\n0 1\n0 0", "a picture"),
        (b"<?xml version=\"1.0\"?>\n<svg/>", "a picture"),
        (b"PK\x03\x04\x14\0", "a workbook"),
        (b"1\0 \0.\0", "not plain text"),
        (b"{\n  \"grid\": [[1, 2]]\n}", "a JSON object"),
        (b"grid = [[1, 0],\n  [0, 3]]", "a program's source"),
        (b"int maze[2][2] = {\n0, 1,\n0, 0,\n};", "a program's source"),
        (b"[\n  [1, 0],\n  [0, 3],\n]", "line 4: at column 1"),
        (b"[[1, None]]", "None"),
        (b"| 1 |   |\n|---|---|\n|   | 3 |", "Markdown"),
        (b"1 -1\n-1 3", "is not a clue"),
        (b"1 0.5\n0 3", "not a clue"),
        (b"1,,2\n,3", "line 2: this row has 2 cells"),
        (b",wall,\n1,,3", "line 1: \"wall\""),
        (b"4 4\n1 . .\n. . 2", "which is 2x3"),
        (b"3,,\n1,,\n,,\n,,2", "size or its first row"),
        (b"Zip,,\n,,\n1,,2", "line 2: this empty row"),
        (b"1\t\t2\n\n4\t\t3", "line 2: this blank line"),
        ("┌───┬─┐\n│1  │ │\n├───┘ │\n│    2│\n└─────┘".as_bytes(), "line 3: this line lacks"),
        (b"https://puzz.link/p?simpleloop/6/3/14", "cut off"),
        (b"https://puzz.link/p?simpleloop/v:/6/3/1400", "other rules"),
        (b"https://puzz.link/p?simpleloop/99999/99999/", "at most"),
        (b"https://puzz.link/p?masyu/6/3/1400", "Simple Loop"),
        (b"http://pzv.jp/p.html?simpleloop/2/2/0\nhttp://pzv.jp/p.html?simpleloop/2/2/0", "second"),
    ] {
        let fault = read(stored, &puzzles("", "")).expect_err(cause);
        assert!(fault.contains(cause), "{cause}: {fault}");
    }
}

#[test]
fn random_puzzles_are_read_from_every_kind_of_table() {
    let random = &mut rand_pcg::Pcg64::seed_from_u64(1);
    for _ in 0..2000 {
        let (rows, cols) = (random.random_range(2..6), random.random_range(3..6));
        let (separator, blank) =
            *[("\t", ""), (",", ""), ("; ", ""), (",", "0"), ("  ", "__")].choose(random).unwrap();
        let mut cell = |place: usize| match random.random_range(0..6) {
            0 => "X".to_owned(),
            _ if place % 5 == cols % 5 => (10 + place).to_string(),
            _ => String::new(),
        };
        let cells: Vec<String> = (0..rows * cols).map(&mut cell).collect();
        let write = |separator: &str, blank: &str| {
            let words =
                Vec::from_iter(cells.iter().map(|it| if it.is_empty() { blank } else { it }));
            Vec::from_iter(words.chunks(cols).map(|row| row.join(separator))).join("\n")
        };
        let size = if random.random() { format!("{rows} {cols}\n") } else { String::new() };
        assert_reads_as(&(size + &write(separator, blank)), &puzzles("", ""), &write(" ", "."), "");
    }
}

#[test]
fn no_mixture_of_formats_panics() {
    let pieces = [
        "\n",
        "\n",
        "\n",
        " ",
        "\t",
        ",",
        ";",
        "\"",
        "1",
        "2",
        "0",
        "-",
        ".",
        "S",
        "X",
        "+",
        "|",
        "[",
        "]",
        "{",
        "┌",
        "─",
        "水",
        "```",
        "\0",
        "map",
        "height 1\n",
        "puzz.link/p?simpleloop/",
    ];
    let random = &mut rand_pcg::Pcg64::seed_from_u64(1);
    let mut boards = 0;
    for round in 0..6000 {
        let text: String = (0..round % 12).map(|_| *pieces.choose(random).unwrap()).collect();
        let alphabet = if round % 5 == 0 { Alphabet::default() } else { puzzles("", "") };
        boards += usize::from(read(text, &alphabet).is_ok());
    }
    assert!(boards > 100, "{boards}");
}
