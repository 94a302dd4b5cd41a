// Drawing a walk on a puzzle. Whether it keeps the rules is for the library to say.

import { useRef, useState } from "preact/hooks";
import * as say from "../../../generated/messages";
import { DIRECTIONS, hasThinWall, offset, place } from "../../board/edit";
import { Line, Token, Tokens } from "../../board/layers";
import { BoardView, type Spot } from "../../board/view";
import type { Board } from "../../solver/protocol";

type Props = {
  board: Board;
  kind: string;
  /** Where every solution starts, if the rules say. */
  start: number | null;
  walk: number[];
  faultyCell?: number | null;
  /** The changes of one stroke have the same `gesture`. */
  onChange(walk: number[], gesture?: unknown): void;
};

/** The walk once the pen has moved to `cell`: longer, a step shorter, or as it was. */
function towards({ board, kind }: Props, walk: number[], cell: number) {
  const head = walk.at(-1);
  if (board.marks[cell] === "X") return walk;
  if (head === undefined) return [cell];
  if (cell === walk.at(-2)) return walk.slice(0, -1);
  const isNear = Object.values(DIRECTIONS).some((way) => offset(board, head, way) === cell);
  const isClosed = walk.length > 1 && head === walk[0];
  const isFree = !walk.includes(cell) || (kind === "loop" && cell === walk[0]);
  return isNear && isFree && !isClosed && !hasThinWall(board, head, cell) ? [...walk, cell] : walk;
}

/** A press goes on from the head, or else cuts the walk back to that cell. */
function pressed(props: Props, walk: number[], cell: number) {
  const moved = towards(props, walk, cell);
  if (moved !== walk || cell === walk.at(-1)) return moved;
  if (walk.includes(cell)) return walk.slice(0, walk.indexOf(cell) + 1);
  return walk.length === 1 && props.start === null ? towards(props, [], cell) : walk;
}

export function Play(props: Props) {
  const { board, kind, start, onChange } = props;
  const walk = props.walk.length || start === null ? props.walk : [start];
  const [roaming, setRoaming] = useState(0);
  const cursor = walk.at(-1) ?? Math.min(roaming, board.marks.length - 1);
  // A stroke can run ahead of the drawing.
  const latest = useRef(walk);
  latest.current = walk;
  const stroke = useRef({});
  const change = (changed: number[], gesture?: unknown) => {
    if (changed !== latest.current) onChange(changed, gesture);
    latest.current = changed;
  };
  const onStroke = (spots: Spot[], isFirst: boolean) => {
    if (isFirst) stroke.current = {};
    const move = (now: number[], { cell }: Spot) => (isFirst ? pressed : towards)(props, now, cell);
    change(spots.reduce(move, latest.current), stroke.current);
  };
  const onKey = ({ key }: KeyboardEvent) => {
    const [direction, now] = [DIRECTIONS[key], latest.current];
    const next = direction && offset(board, now.at(-1) ?? cursor, direction);
    if (next !== undefined && now.length === 0) setRoaming(next);
    else if (next !== undefined) change(towards(props, now, next));
    else if (key === "Backspace") change(now.slice(0, -1));
    else if (key === " " || key === "Enter") change(towards(props, now, cursor));
    else return direction !== undefined;
    return true;
  };
  const [row, col] = place(board, cursor);
  const { faultyCell = null } = props;
  const shades = [{ kind: "fault", meaning: "", cells: faultyCell === null ? [] : [faultyCell] }];
  return (
    <>
      <BoardView
        label={say.puzzleBoard()}
        handle={walk.at(-1)}
        {...{ board, shades, cursor, onStroke, onKey }}
      >
        {walk.length > 0 && <Line {...{ board, walk }} full={board.marks.length} />}
        {kind === "numbrix" &&
          walk.map((cell, at) => (
            <Token key={cell} {...{ board, cell }} text={`${at + 1}`} kind="step" />
          ))}
        <Tokens board={board} />
      </BoardView>
      <p class="keys">
        <span aria-live="polite">{say.cursorAt(row + 1, col + 1)}</span> {say.puzzleKeys()}
      </p>
      <p class="touch">{say.puzzleTouch()}</p>
    </>
  );
}
