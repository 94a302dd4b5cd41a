// The puzzle in play, with its hints and its solution.

import { useEffect, useRef, useState } from "preact/hooks";
import * as say from "../../../generated/messages";
import type { Advice, Board, Mark, PuzzleText } from "../../solver/protocol";
import { Solver } from "../../solver/solver";
import { useAnswer } from "../../solver/use-answer";
import { Note, Outcome, Verdict } from "../../ui/answer";
import { Button } from "../../ui/controls";
import { Drawing } from "./drawing";
import { marksOfWalk, without, written } from "./marks";
import { Play } from "./play";
import { isNumbrix, playersMarks, setMarks } from "./work";

const [referee, adviser] = [new Solver(), new Solver()];

/** One button shows where to look, then says what follows, and then does it. */
function useHint(request: (PuzzleText & { marks: Mark[] }) | undefined) {
  const [wanted, setWanted] = useState<{ key: string; isTold: boolean }>();
  const key = JSON.stringify(request);
  useEffect(() => setWanted((it) => (it?.key === key ? it : undefined)), [key]);
  const asked = useAnswer(adviser, "hintPuzzle", wanted?.key === key ? request : undefined);
  const advice = asked.isCurrent ? asked.reply : undefined;
  const isTold = !!wanted?.isTold || advice?.cells.length === 0;
  const follow = ({ marks, wrong }: Advice) =>
    setMarks(marks.reduce(written, wrong.reduce(without, request?.marks ?? [])));
  const button = () => {
    if (!advice?.cells.length)
      return { label: say.hint(), onClick: () => setWanted({ key, isTold: false }) };
    if (!isTold) return { label: say.tellMe(), onClick: () => setWanted({ key, isTold: true }) };
    const label = advice.wrong.length ? say.eraseIt() : say.writeIt();
    return { label, onClick: () => follow(advice) };
  };
  return { asked, advice, isTold, button: button() };
}

function Told({ advice, isTold }: { advice: Advice; isTold: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  const text = isTold ? advice.text : say.lookHere();
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [text]);
  return (
    <div ref={element} aria-live="polite">
      <Note kind={advice.wrong.length ? "warning" : "hint"}>
        <b>{advice.title}</b>
        <p>{text}</p>
        {isTold && <small>{say.cellNames()}</small>}
      </Note>
    </div>
  );
}

/** There is no `question` while the board on show is not that of the text. */
export function Stage(props: { board: Board; question?: PuzzleText; solution?: number[] }) {
  const { board, question, solution } = props;
  const marks = question ? playersMarks(board) : [];
  const request = question && { ...question, marks };
  const check = useAnswer(referee, "checkPuzzle", marks.length ? request : undefined).reply;
  const { asked, advice, isTold, button } = useHint(request);
  const [revealed, setRevealed] = useState<string>();
  const shown = revealed === JSON.stringify(request) ? solution : undefined;
  const shades = [
    { kind: "fault", meaning: "", cells: (advice?.wrong.length ? advice : check)?.cells ?? [] },
    { kind: "look", meaning: "", cells: advice && !advice.wrong.length ? advice.cells : [] },
  ];
  const layers: Record<string, Mark[]> = shown
    ? { solution: marksOfWalk(board, shown, isNumbrix()) }
    : { own: marks, ...(advice && isTold && { supposed: advice.supposed, advised: advice.marks }) };
  return (
    <>
      <Play board={board} shades={shown ? [] : shades} isLocked={!question || !!shown}>
        {Object.entries(layers).map(([look, marks]) => (
          <Drawing key={look} {...{ board, marks, look }} />
        ))}
      </Play>
      <div class="row crowded">
        <Button icon="hint" disabled={!question || !!shown || check?.isSolved} {...button} />
        <Button
          look="quiet"
          icon="clear"
          label={say.restart()}
          disabled={!marks.length}
          onClick={() => setMarks([])}
        />
        <span class="actions">
          <Button
            icon="eye"
            label={shown ? say.backToPlay() : say.showSolution()}
            disabled={!solution}
            onClick={() => setRevealed(shown ? undefined : JSON.stringify(request))}
          />
        </span>
      </div>
      {!shown && <Outcome of={asked}>{() => advice && <Told {...{ advice, isTold }} />}</Outcome>}
      {!shown && !advice && check?.breach && <Note kind="error">{check.breach}</Note>}
      <div class="news">
        {shown && <Note kind="hint">{say.solutionShown()}</Note>}
        {!shown && check?.isSolved && <Verdict answer="yes" title={say.solved()} details="" />}
      </div>
      <p class="aside">{isNumbrix() ? say.numberPointer() : say.linePointer()}</p>
    </>
  );
}
