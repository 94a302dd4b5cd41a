import example from "../../../generated/puzzle.txt?raw";
import type { Board, Mark } from "../../solver/protocol";
import { OFF, Store } from "../../store";
import { NO_MARKS } from "../../ui/marks";
import { marksOfWalk } from "./marks";

export const puzzle = new Store(
  "puzzle",
  {
    kind: ["zip", "numbrix", "fill", "loop"],
    rows: "6",
    cols: "6",
    level: ["medium", "easy", "hard"],
    symmetric: OFF,
    count: "12",
    rising: OFF,
    board: example,
    ...NO_MARKS,
    /** Whether the board is the user's own, rather than made by the page. */
    isOwn: OFF,
    /** The player's marks, which a link must not give away, and the board that they are on. */
    walk: "",
    playedOn: "",
  },
  {
    unlinked: ["walk", "playedOn"],
    // Play on the first puzzle was stored without the puzzle's own fields.
    formerly: { played: { walk: "walk", playedOn: "board", board: "board" } },
  },
);
export type Kind = typeof puzzle.now.kind;

export const isNumbrix = () => puzzle.now.kind === "numbrix";

/** They are stored in the order of writing, as `3-4 4x5 6=2`, or else as one walk, `3,4,5`. */
export function playersMarks(board: Board): Mark[] {
  const text = puzzle.now.playedOn === puzzle.now.board ? puzzle.now.walk : "";
  if (/^[\d,]+$/.test(text)) return marksOfWalk(board, text.split(",").map(Number), isNumbrix());
  return [...text.matchAll(/(\d+)([-x=])(\d+)/g)]
    .map(([, cell, sign, other]) => [Number(cell), sign, Number(other)] as Mark)
    .filter(([, sign]) => (sign === "=") === isNumbrix());
}

/** The changes of one `gesture` are undone together. */
export function setMarks(marks: Mark[], gesture?: object) {
  const walk = marks.map((mark) => mark.join("")).join(" ");
  puzzle.set({ playedOn: puzzle.now.board, walk }, gesture);
}
