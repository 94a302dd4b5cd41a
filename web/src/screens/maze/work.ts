// The maze being worked on. Its text is what is kept; the board is what that reads as.

import { effect, signal } from "@preact/signals";
import example from "../../../../examples/maze.txt?raw";
import { toText } from "../../board/edit";
import { Ended } from "../../remote";
import type { Board } from "../../solver/protocol";
import { Solver } from "../../solver/solver";
import { OFF, Store } from "../../store";

export const maze = new Store("maze", {
  board: example,
  question: ["steps", "shortest", "longest", "lengths", "count", "list", "sample", "cuts"],
  length: ["any", "exact", "most", "each", "longest"],
  steps: "39",
  walks: "10",
  seed: "1",
  anyStart: OFF,
  anyEnd: OFF,
  loop: OFF,
  cover: OFF,
});

/** The last board that could be read, and why the present text cannot. */
export const drawn = signal<{ text?: string; board?: Board; error?: unknown }>({});

const reader = new Solver();

export function read(text: string) {
  const finish = (read: typeof drawn.value) => {
    if (text === maze.now.board) drawn.value = { board: drawn.peek().board, text, ...read };
  };
  reader.ask("readBoard", { board: text }).then(
    (board) => finish({ board: board.en }),
    (error) => error instanceof Ended || finish({ error }),
  );
}

/** Keeps `drawn` up with the text, until the function that it returns is called. */
export function keepReading() {
  return effect(() => {
    if (maze.now.board !== drawn.peek().text) read(maze.now.board);
  });
}

/** Changes the board, unless it is that of an earlier text, which would replace the present one. */
export function draw(change: (board: Board) => Board, gesture?: unknown) {
  const { text, board, error } = drawn.value;
  if (!board || error || text !== maze.now.board) return;
  const changed = change(board);
  const changedText = toText(changed);
  // Text in another format stays as it was typed, until the board really changes.
  if (changedText === toText(board)) return;
  drawn.value = { text: changedText, board: changed };
  maze.set({ board: changedText }, gesture);
}
