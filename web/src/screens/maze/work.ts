// The maze being worked on. Its text is what is kept; the board is what that reads as.

import { effect, signal } from "@preact/signals";
import example from "../../../../examples/maze.txt?raw";
import { toText } from "../../board/edit";
import { Ended } from "../../remote";
import type { Board, Typed } from "../../solver/protocol";
import { Solver } from "../../solver/solver";
import { OFF, Store } from "../../store";
import { marksOf, NO_MARKS } from "../../ui/marks";

export const maze = new Store("maze", {
  board: example,
  ...NO_MARKS,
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
export const drawn = signal<{ typed?: Typed; board?: Board; error?: unknown }>({});

const reader = new Solver();

const present = (): Typed => ({ board: maze.now.board, ...marksOf(maze.now) });
const isPresent = (typed?: Typed) =>
  Object.entries(present()).every(([field, value]) => typed?.[field as keyof Typed] === value);

export function read() {
  const typed = present();
  const finish = (read: typeof drawn.value) => {
    if (isPresent(typed)) drawn.value = { board: drawn.peek().board, typed, ...read };
  };
  reader.ask("readBoard", typed).then(
    (board) => finish({ board: board.en }),
    (error) => error instanceof Ended || finish({ error }),
  );
}

/** Keeps `drawn` up with the text, until the function that it returns is called. */
export function keepReading() {
  return effect(() => {
    if (!isPresent(drawn.peek().typed)) read();
  });
}

/** Changes the board, unless it is that of an earlier text, which would replace the present one. */
export function draw(change: (board: Board) => Board, gesture?: unknown) {
  const { typed, board, error } = drawn.value;
  if (!board || error || !isPresent(typed)) return;
  const changed = change(board);
  const changedText = toText(changed);
  // Text in another format stays as it was typed, until the board really changes.
  if (changedText === toText(board)) return;
  const written = { board: changedText, ...NO_MARKS };
  drawn.value = { typed: written, board: changed };
  maze.set(written, gesture);
}
