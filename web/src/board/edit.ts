// Changes to a board, and its text for the reader in web/rust.

import type { Board } from "../solver/protocol";

export const DIRECTIONS: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function place({ cols }: Pick<Board, "cols">, cell: number): [row: number, col: number] {
  return [Math.floor(cell / cols), cell % cols];
}

/** The cell that lies so many rows and columns on, if it is on the board. */
export function offset(board: Board, cell: number, [down, right]: [number, number]) {
  const [row, col] = [place(board, cell)[0] + down, place(board, cell)[1] + right];
  const isInside = row >= 0 && row < board.rows && col >= 0 && col < board.cols;
  return isInside ? row * board.cols + col : undefined;
}

/** Where a thin wall between two neighbours is listed. */
function border(board: Board, one: number, other: number) {
  const side = Math.abs(one - other) === board.cols ? "below" : "right";
  return [side, Math.min(one, other)] as const;
}

export function hasThinWall(board: Board, one: number, other: number) {
  const [side, cell] = border(board, one, other);
  return board[side].includes(cell);
}

export function withThinWall(board: Board, one: number, other: number, isWalled: boolean): Board {
  const [side, cell] = border(board, one, other);
  return { ...board, [side]: board[side].filter((it) => it !== cell).concat(isWalled ? cell : []) };
}

export function withMark(board: Board, cell: number, mark: string): Board {
  const marks = "SD".includes(mark) ? board.marks.replace(mark, ".") : board.marks;
  return { ...board, marks: marks.slice(0, cell) + mark + marks.slice(cell + 1) };
}

/** A board with an end in each of two corners, and walls on this share of the other cells. */
export function fresh(rows: number, cols: number, walls = 0): Board {
  const inner = Array.from({ length: rows * cols - 2 }, () => (Math.random() < walls ? "X" : "."));
  return { rows, cols, marks: `S${inner.join("")}D`, numbers: [], right: [], below: [] };
}

function rowsOf({ rows, cols, marks }: Board) {
  return Array.from({ length: rows }, (_, row) => marks.slice(row * cols, (row + 1) * cols));
}

/** An end that would be cut off moves to the nearest cell, or beside it if the other end is there. */
export function resized(board: Board, rows: number, cols: number): Board {
  const old = rowsOf(board);
  const lines = Array.from({ length: rows }, (_, row) => (old[row] ?? "").padEnd(cols, "."));
  const kept = (cells: number[], lastRow: number, lastCol: number) =>
    cells
      .map((cell) => place(board, cell))
      .filter(([row, col]) => row <= lastRow && col <= lastCol)
      .map(([row, col]) => row * cols + col);
  let made: Board = {
    ...fresh(rows, cols),
    marks: lines.map((line) => line.slice(0, cols)).join(""),
    right: kept(board.right, rows - 1, cols - 2),
    below: kept(board.below, rows - 2, cols - 1),
  };
  for (const end of [..."SD"].filter(
    (it) => board.marks.includes(it) && !made.marks.includes(it),
  )) {
    const [row, col] = place(board, board.marks.indexOf(end));
    const cell = Math.min(row, rows - 1) * cols + Math.min(col, cols - 1);
    const beside = Object.values(DIRECTIONS).flatMap((way) => offset(made, cell, way) ?? []);
    const free = [cell, ...beside].find((it) => !"SD".includes(made.marks[it] as string));
    made = withMark(made, free ?? cell, end);
  }
  return made;
}

/** Plain rows, or a drawing if there are thin walls. */
export function toText(board: Board) {
  const [right, below] = [new Set(board.right), new Set(board.below)];
  if (right.size + below.size === 0) return `${rowsOf(board).join("\n")}\n`;
  const lines = rowsOf(board).flatMap((line, row) => {
    const cells = [...line].map((mark, col) => {
      const cell = row * board.cols + col;
      const isEdge = right.has(cell) || col === board.cols - 1;
      const isFloor = below.has(cell) || row === board.rows - 1;
      return [` ${mark === "." ? " " : mark} ${isEdge ? "|" : " "}`, isFloor ? "---+" : "   +"];
    });
    return [`|${cells.map((it) => it[0]).join("")}`, `+${cells.map((it) => it[1]).join("")}`];
  });
  // With a line on every side it would be read as a ruled table, so the border gets a gap.
  const innerSides = 2 * board.rows * board.cols - board.rows - board.cols;
  const first = right.size + below.size === innerSides ? "   +" : "---+";
  return `+${first}${"---+".repeat(board.cols - 1)}\n${lines.join("\n")}\n`;
}
