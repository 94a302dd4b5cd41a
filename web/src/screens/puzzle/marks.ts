// What a pen does to a player's marks. Whether they keep the rules is for the library to say.

import { DIRECTIONS, hasThinWall, offset } from "../../board/edit";
import type { Board, Mark } from "../../solver/protocol";

/** The cell that the pen is on, and the cells that it has drawn a step into. */
export type Stroke = { cell: number; drawn: number[] };

const side = (one: number, sign: "-" | "x", other: number): Mark => [
  Math.min(one, other),
  sign,
  Math.max(one, other),
];

/** Whether two marks are on the same side, or are numbers in the same cell. */
const clash = (one: Mark, other: Mark) =>
  one[0] === other[0] && (one[1] === "=" || one[2] === other[2]);

export const without = (marks: Mark[], gone: Mark) => marks.filter((it) => !clash(it, gone));
export const written = (marks: Mark[], mark: Mark) => [...without(marks, mark), mark];

export const cleared = (marks: Mark[], cell: number) =>
  marks.filter(([one, sign, other]) => one !== cell && (sign === "=" || other !== cell));

export const isClue = (board: Board, cell: number) => board.numbers.some(([at]) => at === cell);

export const floorCount = (board: Board) => board.marks.replaceAll("X", "").length;

/** The cells that a step from `cell` can reach. */
export function neighbours(board: Board, cell: number) {
  const beside = Object.values(DIRECTIONS).flatMap((way) => offset(board, cell, way) ?? []);
  const isFloor = (at: number) => board.marks[at] !== "X";
  return beside.filter((it) => isFloor(cell) && isFloor(it) && !hasThinWall(board, cell, it));
}

/** By cell: the clues, and the numbers that the player wrote. */
export function numbersOn(board: Board, marks: Mark[]) {
  const own = marks.filter((it) => it[1] === "=").map(([cell, , it]) => [cell, it] as const);
  return new Map([...own, ...board.numbers.map(([cell, it]) => [cell, Number(it)] as const)]);
}

export function marksOfWalk(board: Board, walk: number[], isNumbrix: boolean): Mark[] {
  if (!isNumbrix) return walk.slice(1).map((cell, at) => side(walk[at] as number, "-", cell));
  return walk.map((cell, at): Mark => [cell, "=", at + 1]).filter((it) => !isClue(board, it[0]));
}

/** Crosses out the side between two cells, or clears it if it has a mark. */
export function crossed(board: Board, marks: Mark[], one: number, other: number) {
  if (!neighbours(board, one).includes(other)) return marks;
  const cross = side(one, "x", other);
  return marks.some((it) => clash(it, cross)) ? without(marks, cross) : [...marks, cross];
}

/** Moves the pen of a line. It erases what it follows, until it has drawn something of its own. */
export function drawTo(board: Board, marks: Mark[], stroke: Stroke, cell: number) {
  const from = stroke.cell;
  stroke.cell = cell;
  if (!neighbours(board, from).includes(cell)) return marks;
  const step = side(from, "-", cell);
  if (!marks.some((it) => it[1] === "-" && clash(it, step))) {
    stroke.drawn.push(cell);
    return written(marks, step);
  }
  const goesBack = stroke.drawn.at(-1) === from && clash(marks.at(-1) as Mark, step);
  if (stroke.drawn.length > 0 && !goesBack) return marks;
  stroke.drawn.pop();
  return without(marks, step);
}

/**
 * Moves the pen of a Numbrix, which writes whichever number next to its own is missing. If both
 * are, it counts `by` 1 or -1. Going back from a loose end erases that.
 */
export function countTo(board: Board, marks: Mark[], stroke: Stroke, cell: number, by: number) {
  const [from, numbers] = [stroke.cell, numbersOn(board, marks)];
  const [here, there, beside] = [numbers.get(from), numbers.get(cell), neighbours(board, from)];
  if (here === undefined || !beside.includes(cell)) return marks;
  if (there !== undefined && Math.abs(there - here) === 1) {
    stroke.cell = cell;
    const goesOn = beside.some((it) => numbers.get(it) === 2 * here - there);
    return goesOn ? marks : cleared(marks, from);
  }
  const used = new Set([0, ...numbers.values(), floorCount(board) + 1]);
  const next = [here + by, here - by].find((it) => it > 0 && !used.has(it));
  if (next === undefined || isClue(board, cell)) return marks;
  stroke.cell = cell;
  return written(marks, [cell, "=", next]);
}
