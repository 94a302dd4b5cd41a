import { useEffect, useState } from "preact/hooks";
import * as say from "../../../generated/messages";
import { fresh, resized, toText } from "../../board/edit";
import { Line, Tokens } from "../../board/layers";
import type { Board, MazeAnswer } from "../../solver/protocol";
import { Solver } from "../../solver/solver";
import { useAnswer } from "../../solver/use-answer";
import { lineOf, Note, Outcome, Picture, Trouble, Verdict } from "../../ui/answer";
import { Button, Fold, Stepper } from "../../ui/controls";
import { CutsTable } from "../../ui/cuts";
import { Editor } from "../../ui/editor";
import { dropZone, LinkButton, OpenButton, SaveButton } from "../../ui/files";
import { MarkFields, NO_MARKS } from "../../ui/marks";
import { Player, usePlayback } from "../../ui/player";
import { Canvas, type Tool, Tools } from "./canvas";
import { length, Question } from "./question";
import { draw, drawn, keepReading, maze, read } from "./work";

const LARGEST_DRAWN_SIDE = 200;
const RANDOM_WALLS = 0.2;

const [solver, teacher] = [new Solver(), new Solver()];
const load = (board: string) => maze.set({ board });

/** One side of the board. A size counts once it is all typed, since 20 begins as 2. */
function Side(props: { label: string; size: number; onSize(size: number): void }) {
  const { label, size, onSize } = props;
  const onChange = (text: string) => {
    const wanted = Math.min(Number(text), Math.max(size, LARGEST_DRAWN_SIDE));
    if (Number.isInteger(wanted) && wanted >= 2) onSize(wanted);
  };
  return <Stepper {...{ label, onChange }} value={`${size}`} least={2} waits />;
}

function BoardActions({ board }: { board: Board }) {
  const { rows, cols } = board;
  const resize = (rows: number, cols: number) => draw((board) => resized(board, rows, cols));
  const refill = (walls: number) =>
    maze.set({ board: toText(fresh(rows, Math.max(cols, 2), walls)), ...NO_MARKS });
  return (
    <div class="row">
      <Side label={say.rows()} size={rows} onSize={(rows) => resize(rows, cols)} />
      <Side label={say.columns()} size={cols} onSize={(cols) => resize(rows, cols)} />
      <span class="actions">
        <Button
          look="quiet"
          icon="random"
          label={say.randomBoard()}
          onClick={() => refill(RANDOM_WALLS)}
        />
        <Button look="quiet" icon="clear" label={say.clear()} onClick={() => refill(0)} />
      </span>
    </div>
  );
}

function BoardSource() {
  const { board, error } = drawn.value;
  return (
    <section class="card edit">
      {board && <BoardActions board={board} />}
      <Fold title={say.boardAsText()} opensFor={error}>
        <Editor label={say.boardText()} {...maze.bind("board")} faultyLine={lineOf(error)} />
        {error !== undefined && <Trouble error={error} onRetry={read} />}
        <div class="row">
          <p class="aside">{say.boardFormats()}</p>
          <span class="actions">
            <OpenButton onFile={load} />
          </span>
        </div>
        <MarkFields bind={(field) => maze.bind(field)} />
      </Fold>
    </section>
  );
}

function Answer(props: { answer: MazeAnswer; chosen: number; onChoose(walk: number): void }) {
  const { answer, chosen, onChoose } = props;
  const count = answer.walks.length;
  return (
    <>
      <Verdict {...answer} />
      {answer.shades.length > 0 && (
        <ul class="legend">
          {answer.shades.map(({ kind, meaning }) => (
            <li key={kind}>
              <i class={`swatch shade ${kind}`} /> {meaning}
            </li>
          ))}
        </ul>
      )}
      {answer.isChart && <Picture svg={answer.picture} label={answer.title} />}
      {count > 1 && (
        <span class="pager">
          <Button
            look="square"
            icon="previous"
            label={say.previousWalk()}
            onClick={() => onChoose(chosen + count - 1)}
          />
          {say.walkOf(chosen + 1, count)}
          <Button
            look="square"
            icon="next"
            label={say.nextWalk()}
            onClick={() => onChoose(chosen + 1)}
          />
        </span>
      )}
    </>
  );
}

export function MazeScreen() {
  useEffect(keepReading, []);
  const [tool, setTool] = useState<Tool>("X");
  const [turned, setTurned] = useState(0);
  const { board, error, typed } = drawn.value;
  const { question, steps, anyStart, anyEnd, loop } = maze.now;
  const isRead = typed !== undefined && !error;
  const isLesson = question === "cuts";
  const request = isRead && !isLesson ? { ...maze.now, ...typed, length: length() } : undefined;
  const asked = useAnswer(solver, "maze", request);
  const lesson = useAnswer(teacher, "cuts", isRead && isLesson ? { ...typed, steps } : undefined);
  const answer = asked.isCurrent ? asked.reply : undefined;
  const chosen = turned % (answer?.walks.length || 1);
  const walk = answer?.walks[chosen];
  const walked = (walk?.length ?? 1) - 1;
  const playback = usePlayback(walk, walked, Math.min(Math.max(walked / 5, 2), 20), 0.5);
  const idle =
    loop === "on" || isLesson ? "" : (anyStart === "on" ? "S" : "") + (anyEnd === "on" ? "D" : "");
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text");
    if (pasted && (event.target as Element).closest(".board")) load(pasted);
  };
  return (
    <div class="columns" {...dropZone(load)} onPaste={onPaste}>
      <div class="stack">
        <section class={`card stage ${error ? "locked" : ""}`}>
          <Tools value={tool} onChange={setTool} />
          {board && (
            <Canvas {...{ board, tool }} shades={answer?.shades}>
              {walk && <Line {...{ board, walk }} shown={playback.position} />}
              <Tokens {...{ board, idle }} />
            </Canvas>
          )}
          {board && error ? (
            <Note kind="warning">{say.boardLocked()}</Note>
          ) : (
            <div class={walk ? "" : "absent"}>
              <Player playback={playback} />
            </div>
          )}
        </section>
        <BoardSource />
      </div>
      <div class="stack">
        <Question />
        <section class="card answer" aria-busy={!asked.isCurrent || !lesson.isCurrent}>
          <Outcome of={asked}>
            {(answer) => <Answer {...{ answer, chosen }} onChoose={setTurned} />}
          </Outcome>
          <Outcome of={lesson}>{(cuts) => <CutsTable {...cuts} />}</Outcome>
        </section>
        <span class="actions">
          <SaveButton label={say.savePicture()} name="maze.svg" text={answer?.picture} />
          <LinkButton store={maze} />
        </span>
      </div>
    </div>
  );
}
