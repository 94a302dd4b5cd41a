//! The questions whose answers can come with a [certificate](crate::proof).

use super::answers::Longest;
use super::board::Board;
use super::cell::{Cell, Step};
use super::questions::{Exact, longest, longest_by, walk_by, walk_by_engine};
use super::reason::Reason;
use super::refute::is_plain;
use super::walk::Walk;
use crate::proof::format::{Content, Part, Proof, VERSION, Walks};
use crate::proof::{Certificate, Claim, Uncertified};
use crate::{Limit, Limits, Verdict};

/// The board is held as lines, and again while it is written.
const COPIES_OF_TEXT: u64 = 4;

/// Answers as [`walk`](super::walk()) does, and backs a no with a certificate.
///
/// Putting that together takes time linear in the cells, and does not stop for `limits`.
pub fn certified_walk(
    board: &Board,
    steps: u64,
    limits: &Limits,
) -> (Verdict<Walk, Reason>, Result<Certificate, Uncertified>) {
    let ((verdict, _), certificate) = certified_exact(board, steps, limits);
    (verdict, certificate)
}

pub(crate) fn certified_exact(
    board: &Board,
    steps: u64,
    limits: &Limits,
) -> (Exact, Result<Certificate, Uncertified>) {
    if !is_plain(board) {
        return (walk_by_engine(board, steps, limits), Err(Uncertified::Rules));
    }
    let mut proof = None;
    let exact = walk_by(board, steps, limits, |engine| {
        engine.keep_proofs();
        let outcome = engine.settle_steps(steps);
        proof = match &outcome {
            Ok(Err(Reason::Distance { .. } | Reason::Parity { .. })) => None,
            Ok(Err(_)) => Some(engine.proof()),
            Ok(Ok(_)) | Err(_) => None,
        };
        outcome
    });
    let certificate = match exact.0 {
        Verdict::No(_) => certificate(board, Claim::Not(steps), proof, limits),
        Verdict::Yes(_) | Verdict::Unknown(_) => Err(Uncertified::NoClaim),
    };
    (exact, certificate)
}

/// Answers as [`longest`] does, and backs its upper bound with a certificate,
/// also if a limit leaves the answer unknown.
///
/// Putting that together takes time linear in the cells, and does not stop for `limits`.
pub fn certified_longest(
    board: &Board,
    limits: &Limits,
) -> (Longest, Result<Certificate, Uncertified>) {
    if !is_plain(board) {
        return (longest(board, limits), Err(Uncertified::Rules));
    }
    let mut proof = None;
    let found = longest_by(board, limits, |engine| {
        engine.keep_proofs();
        let settled = engine.settle_longest();
        proof = Some(engine.proof());
        settled
    });
    let certificate = certificate(board, Claim::Most(found.upper_bound() as i64), proof, limits);
    (found, certificate)
}

/// With no proof, the claim follows from the distance and the colours of the cells in reach,
/// which the checker works out for any part.
fn certificate(
    board: &Board,
    claim: Claim,
    proof: Option<Result<Walks, Limit>>,
    limits: &Limits,
) -> Result<Certificate, Uncertified> {
    let all = board.door().map(|door| Part::bare(board.index(door)));
    let proof = proof.unwrap_or(Ok(Walks { pockets: Vec::new(), parts: Vec::from_iter(all) }))?;
    let lines = lines(board);
    limits.foresee(COPIES_OF_TEXT * lines.iter().map(|line| line.len() as u64).sum::<u64>())?;
    let (board, proof) = (Some(lines), Proof::Walks(proof));
    Certificate::new(Content { format: VERSION, claim, board, puzzle: None, proof })
}

/// Rows of cells or, if it has thin walls, a drawing.
fn lines(board: &Board) -> Vec<String> {
    let row = |row| (0..board.cols()).map(move |col| Cell { row, col });
    let letter = |cell| match Some(cell) {
        here if here == board.start() => 'S',
        here if here == board.door() => 'D',
        _ if board.is_open(cell) => '.',
        _ => 'X',
    };
    let is_walled = |cell| [Step::Right, Step::Down].map(|step| board.has_thin_wall(cell, step));
    if (0..board.rows()).flat_map(row).all(|cell| is_walled(cell) == [false; 2]) {
        return board.to_string().lines().map(str::to_owned).collect();
    }
    let mut lines = vec!["+".to_owned() + &"-+".repeat(board.cols())];
    for number in 0..board.rows() {
        let (mut middle, mut below) = ("|".to_owned(), "+".to_owned());
        for cell in row(number) {
            let [right, down] = is_walled(cell);
            middle.extend([
                letter(cell),
                if right || cell.col + 1 == board.cols() { '|' } else { ' ' },
            ]);
            below.extend([if down || number + 1 == board.rows() { '-' } else { ' ' }, '+']);
        }
        lines.extend([middle, below]);
    }
    lines
}
