// Turns a mouse, a finger and keys into marks on a puzzle.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import * as say from "../../../generated/messages";
import { DIRECTIONS, offset, place } from "../../board/edit";
import { Tokens } from "../../board/layers";
import { BoardView, type Spot } from "../../board/view";
import type { Board, Mark, Shade } from "../../solver/protocol";
import { Button, Choice } from "../../ui/controls";
import {
  cleared,
  countTo,
  crossed,
  drawTo,
  floorCount,
  isClue,
  numbersOn,
  type Stroke,
  written,
} from "./marks";
import { isNumbrix, playersMarks, setMarks } from "./work";

const DIGITS = [..."1234567890"];

function usePen(board: Board, isLocked: boolean) {
  /** No cell is shown as chosen until the player has chosen one. */
  const [chosen, setChosen] = useState<number>();
  const [counting, setCounting] = useState("up");
  /** The number being typed, or the X that waits for its arrow. */
  const typed = useRef<{ text: string }>(null);
  const stroke = useRef<Stroke>({ cell: 0, drawn: [] });
  const cursor = chosen ?? Math.max(board.marks.indexOf("S"), 0);
  const edit = (change: (marks: Mark[]) => Mark[], gesture?: object) => {
    const marks = playersMarks(board);
    const changed = isLocked ? marks : change(marks);
    if (changed.join() !== marks.join()) setMarks(changed, gesture);
  };
  const choose = (cell: number) => {
    typed.current = null;
    setChosen(cell);
  };
  const move = (stroke: Stroke, cell: number) => {
    if (cell === stroke.cell) return;
    const by = counting === "up" ? 1 : -1;
    edit((marks) => (isNumbrix() ? countTo : drawTo)(board, marks, stroke, cell, by), stroke);
    choose(stroke.cell);
  };
  const type = (digit: string) => {
    const longer = typed.current && typed.current.text + digit;
    const entry =
      typed.current && Number(longer) <= floorCount(board) ? typed.current : { text: "" };
    entry.text += digit;
    typed.current = entry;
    if (Number(entry.text) === 0 || isClue(board, cursor) || board.marks[cursor] === "X") return;
    edit((marks) => written(marks, [cursor, "=", Number(entry.text)]), entry);
  };
  const erase = () => {
    edit((marks) => cleared(marks, cursor));
    choose(cursor);
  };
  const onArrow = (next: number, isDrawing: boolean) => {
    const isCrossing = typed.current?.text === "x";
    if (isCrossing) edit((marks) => crossed(board, marks, cursor, next));
    if (isDrawing && !isCrossing) move({ cell: cursor, drawn: [] }, next);
    else choose(isCrossing ? cursor : next);
  };
  const handlers = {
    isHandle: (cell: number) =>
      !isLocked && (!isNumbrix() || numbersOn(board, playersMarks(board)).has(cell)),
    onStroke(spots: Spot[], isFirst: boolean) {
      if (isFirst) stroke.current = { cell: spots[0]?.cell ?? -1, drawn: [] };
      for (const { cell } of spots) move(stroke.current, cell);
    },
    onTap({ cell, across, isCentral }: Spot) {
      if (isNumbrix() || (isCentral && chosen === undefined)) choose(cell);
      else if (isCentral) move({ cell: cursor, drawn: [] }, cell);
      else if (across !== undefined) edit((marks) => crossed(board, marks, cell, across));
    },
    onKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      const direction = DIRECTIONS[key];
      if (ctrlKey || metaKey || altKey) return false;
      if (direction) onArrow(offset(board, cursor, direction) ?? cursor, shiftKey);
      else if (key === "Backspace" || key === "Delete") erase();
      else if (isNumbrix() && DIGITS.includes(key)) type(key);
      else if (!isNumbrix() && key.toLowerCase() === "x") typed.current = { text: "x" };
      else return false;
      return true;
    },
  };
  const keypad = { counting: { value: counting, onChange: setCounting }, type, erase };
  return { cursor, isChosen: chosen !== undefined, handlers, keypad };
}

function Keypad({ counting, type, erase }: ReturnType<typeof usePen>["keypad"]) {
  const options = { up: say.countUp(), down: say.countDown() };
  return (
    <div class="keypad">
      <div>
        {DIGITS.map((digit) => (
          <Button key={digit} label={digit} onClick={() => type(digit)} />
        ))}
      </div>
      <Choice label={say.counting()} options={options} {...counting} />
      <Button look="square" icon="no" label={say.eraseNumber()} onClick={erase} />
    </div>
  );
}

/** `children` are drawn under the clues. */
export function Play(props: {
  board: Board;
  shades: Shade[];
  isLocked: boolean;
  children: ComponentChildren;
}) {
  const { board, shades, isLocked } = props;
  const { cursor, isChosen, handlers, keypad } = usePen(board, isLocked);
  const [row, col] = place(board, cursor);
  return (
    <>
      <BoardView
        label={say.puzzleBoard()}
        showsCursor={isChosen && !isLocked}
        {...{ board, shades, cursor, ...handlers }}
      >
        {props.children}
        <Tokens board={board} />
      </BoardView>
      <p class="keys">
        <span aria-live="polite">{say.cursorAt(row + 1, col + 1)}</span>{" "}
        {isNumbrix() ? say.numberKeys() : say.lineKeys()}
      </p>
      {isNumbrix() && <Keypad {...keypad} />}
    </>
  );
}
