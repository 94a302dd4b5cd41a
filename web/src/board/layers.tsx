// The layers of a board's drawing. A cell is one unit square.

import { useMemo } from "preact/hooks";
import type { Board, Shade } from "../solver/protocol";
import { place } from "./edit";

/** Larger boards have cells too small for lines between them. */
const MOST_RULED_SIDE = 64;
/** A walk is drawn in at most this many stretches, each of one colour. */
const STRETCHES = 40;

const side = (board: Board) => Math.max(board.rows, board.cols);

function cellsMarked({ marks }: Board, mark: string) {
  const cells = [];
  for (let at = marks.indexOf(mark); at >= 0; at = marks.indexOf(mark, at + 1)) cells.push(at);
  return cells;
}

/** One path with `shape` at the top left corner of each cell. */
function stamp(board: Board, cells: number[], shape: string) {
  return cells.map((cell) => `M${place(board, cell).reverse().join(" ")}${shape}`).join("");
}

function squares(board: Board, cells: number[]) {
  const rounded =
    "m.18 .04h.64q.14 0 .14 .14v.64q0 .14-.14 .14h-.64q-.14 0-.14-.14v-.64q0-.14 .14-.14z";
  return stamp(board, cells, side(board) > MOST_RULED_SIDE ? "h1v1h-1z" : rounded);
}

export function Ground({ board, shades }: { board: Board; shades?: Shade[] }) {
  return useMemo(() => {
    const { rows, cols } = board;
    const lines = (count: number, line: (at: number) => string) =>
      Array.from({ length: count - 1 }, (_, at) => line(at + 1)).join("");
    const rules = lines(rows, (y) => `M0 ${y}h${cols}`) + lines(cols, (x) => `M${x} 0v${rows}`);
    const thin = stamp(board, board.right, "m1 0v1") + stamp(board, board.below, "m0 1h1");
    const diamond = "m.5 .16l.34 .34-.34 .34-.34-.34z";
    return (
      <g>
        {side(board) <= MOST_RULED_SIDE && <path class="rules" d={rules} />}
        {shades?.map(({ kind, cells }) => (
          <path key={kind} class={`shade ${kind}`} d={squares(board, cells)} />
        ))}
        <path class="walls" d={squares(board, cellsMarked(board, "X"))} />
        <path class="thin-walls" d={thin} />
        <path class="required" d={stamp(board, cellsMarked(board, "*"), diamond)} />
      </g>
    );
  }, [board, shades]);
}

/** The first `shown` steps of a walk, in a colour that shifts as it goes towards `full` steps. */
export function Line(props: { board: Board; walk: number[]; shown?: number; full?: number }) {
  const { board, walk, shown = walk.length, full = walk.length } = props;
  const size = Math.ceil(full / STRETCHES);
  const stretches = useMemo(() => {
    const point = (cell: number) => `${place(board, cell).reverse().join(".5 ")}.5`;
    return Array.from({ length: Math.ceil(Math.max(1, walk.length - 1) / size) }, (_, number) => {
      const cells = walk.slice(number * size, (number + 1) * size + 1);
      return { first: number * size, d: `M${cells.map(point).join("L")}h0` };
    });
  }, [board, walk, size]);
  return (
    <g class="walk">
      {stretches
        .filter(({ first }) => first <= shown)
        .map(({ first, d }) => (
          <path
            key={first}
            d={d}
            style={{ "--along": first / full }}
            stroke-dasharray={shown < first + size ? `${shown - first} ${size + 1}` : undefined}
          />
        ))}
    </g>
  );
}

export function Token(props: { board: Board; cell: number; text: string; kind: string }) {
  const [row, col] = place(props.board, props.cell);
  return (
    <g class={`token ${props.kind}`} transform={`translate(${col}.5 ${row}.5) scale(0.01)`}>
      <circle r="35" />
      <text dy="0.36em" font-size={Math.min(40, 100 / props.text.length)}>
        {props.text}
      </text>
    </g>
  );
}

/** The ends and the numbers. The ends in `idle` do not count under the rules. */
export function Tokens({ board, idle = "" }: { board: Board; idle?: string }) {
  const ends = [..."SD"].flatMap((end) =>
    cellsMarked(board, end).map((cell) => (
      <Token
        key={end}
        {...{ board, cell }}
        text={end}
        kind={`end ${end} ${idle.includes(end) ? "idle" : ""}`}
      />
    )),
  );
  const numbers = board.numbers.map(([cell, text]) => (
    <Token key={cell} {...{ board, cell, text }} kind="number" />
  ));
  return <g>{[...ends, ...numbers]}</g>;
}
