// Drawing on the maze.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import * as say from "../../../generated/messages";
import { DIRECTIONS, hasThinWall, offset, place, withMark, withThinWall } from "../../board/edit";
import { BoardView, type Spot } from "../../board/view";
import type { Board, Shade } from "../../solver/protocol";
import { Choice } from "../../ui/controls";
import { draw } from "./work";

/** A mark, or `|` for thin walls. */
export type Tool = "X" | "|" | "S" | "D" | "*" | ".";

export function Tools(props: { value: Tool; onChange(tool: Tool): void }) {
  const tool = (look: string, name: string) => (
    <>
      <i class={`swatch ${look}`} />
      {name}
    </>
  );
  const options = {
    X: tool("wall", say.toolWall()),
    "|": tool("thin", say.toolThinWall()),
    S: tool("start", say.toolStart()),
    D: tool("door", say.toolDoor()),
    "*": tool("must", say.toolRequired()),
    ".": tool("floor", say.toolErase()),
  };
  return <Choice label={say.tools()} options={options} {...props} />;
}

/** What a stroke does at each spot. Begun on the tool's own mark, it takes that mark away. */
function brush(tool: Tool, board: Board, first: Spot): (board: Board, spot: Spot) => Board {
  const under = board.marks[first.cell] as string;
  if (tool === "|") {
    const adds = first.across === undefined || !hasThinWall(board, first.cell, first.across);
    return (board, spot) =>
      spot.across !== undefined && (spot.isAtBorder || spot === first)
        ? withThinWall(board, spot.cell, spot.across, adds)
        : board;
  }
  // An end is dragged with any tool but the eraser, and leaves what it passes as it was.
  const end = tool === "." ? undefined : [under, tool].find((it) => "SD".includes(it));
  if (end) {
    return (now, { cell }) =>
      board.marks[cell] === (end === "S" ? "D" : "S") ? now : withMark(board, cell, end);
  }
  const mark = under === tool ? "." : tool;
  return (board, { cell, across, isAtBorder }) => {
    if (tool !== "." && "SD".includes(board.marks[cell] as string)) return board;
    const erasesWall = tool === "." && isAtBorder && across !== undefined;
    return withMark(erasesWall ? withThinWall(board, cell, across, false) : board, cell, mark);
  };
}

export function Canvas(props: {
  board: Board;
  tool: Tool;
  shades?: Shade[];
  children: ComponentChildren;
}) {
  const { board, tool } = props;
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, board.marks.length - 1);
  const paint = useRef<ReturnType<typeof brush>>(null);
  const change = (changed: Board) => draw(() => changed);
  const onStroke = (spots: Spot[], isFirst: boolean) => {
    if (isFirst) {
      paint.current = spots[0] ? brush(tool, board, spots[0]) : null;
      setCursor(spots[0]?.cell ?? cursor);
    }
    const stroke = paint.current;
    if (stroke) draw((now) => spots.reduce(stroke, now), stroke);
  };
  const onKey = ({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent) => {
    const direction = DIRECTIONS[key];
    const next = direction && offset(board, cursor, direction);
    const mark = { " ": tool, Enter: tool, Delete: ".", Backspace: "." }[key] ?? key.toUpperCase();
    if (ctrlKey || metaKey) return false;
    if (next !== undefined && shiftKey) {
      change(withThinWall(board, cursor, next, !hasThinWall(board, cursor, next)));
    } else if (next !== undefined) {
      setCursor(next);
    } else if ([..."XSD*."].includes(mark)) {
      change(withMark(board, cursor, board.marks[cursor] === mark ? "." : mark));
    } else {
      return direction !== undefined || key === " ";
    }
    return true;
  };
  const [row, col] = place(board, cursor);
  return (
    <>
      <BoardView {...props} label={say.mazeBoard()} {...{ cursor, onStroke, onKey }} />
      <p class="keys">
        <span aria-live="polite">{say.cursorAt(row + 1, col + 1)}</span> {say.mazeKeys()}
      </p>
      <p class="touch">{say.mazeTouch()}</p>
    </>
  );
}
