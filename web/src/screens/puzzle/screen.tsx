import { useEffect, useState } from "preact/hooks";
import KINDS from "../../../generated/kinds.json";
import * as say from "../../../generated/messages";
import example from "../../../generated/puzzle.txt?raw";
import { local } from "../../settings";
import { Solver } from "../../solver/solver";
import { useAnswer } from "../../solver/use-answer";
import { OFF, Store } from "../../store";
import { lineOf, Note, Outcome, Trouble, Verdict } from "../../ui/answer";
import { Button, Choice, Fold, Stepper } from "../../ui/controls";
import { Editor } from "../../ui/editor";
import { dropZone, LinkButton, OpenButton } from "../../ui/files";
import { MarkFields, marksOf, NO_MARKS } from "../../ui/marks";
import { Play } from "./play";

export const puzzle = new Store(
  "puzzle",
  {
    kind: ["zip", "numbrix", "fill", "loop"],
    rows: "6",
    cols: "6",
    board: example,
    ...NO_MARKS,
    /** Whether the board is the user's own, rather than made by the page. */
    isOwn: OFF,
    /** The player's walk, which a link must not give away, and the board that it is on. */
    walk: "",
    playedOn: "",
  },
  { unlinked: ["walk", "playedOn"], formerly: { played: { walk: "walk", board: "playedOn" } } },
);
type Kind = typeof puzzle.now.kind;

const [maker, reader, referee, solver] = [new Solver(), new Solver(), new Solver(), new Solver()];

const type = (board: string, isTyping?: boolean) =>
  puzzle.set({ board, isOwn: "on" }, isTyping && "board");
const load = (board: string) => type(board);
const setWalk = (walk: number[], gesture?: unknown) =>
  puzzle.set({ playedOn: puzzle.now.board, walk: walk.join() }, gesture);

/** Makes a puzzle whenever the returned function is called, unless the board changes meanwhile. */
function useMaker() {
  const { rows, cols, board } = puzzle.now;
  const [wanted, setWanted] = useState<{ kind: Kind; rows: string; cols: string; seed: number }>();
  const made = useAnswer(maker, "makePuzzle", wanted);
  useEffect(() => setWanted(undefined), [board]);
  useEffect(() => {
    if (!wanted || !made.isCurrent || !made.reply) return;
    puzzle.set({ kind: wanted.kind, board: made.reply, ...NO_MARKS, isOwn: "off" });
    setWanted(undefined);
  }, [wanted, made.isCurrent, made.reply]);
  const make = (kind: Kind) =>
    setWanted({ kind, rows, cols, seed: Math.floor(Math.random() * 2 ** 32) });
  return { made, make, kind: wanted?.kind ?? puzzle.now.kind };
}

function Maker() {
  const { made, make, kind } = useMaker();
  // For the user's own board, the kind says how to read it.
  const choose = (kind: Kind) => (puzzle.now.isOwn === "on" ? puzzle.set({ kind }) : make(kind));
  const kinds = Object.fromEntries(
    Object.entries(KINDS).map(([kind, { title }]) => [kind, local(title)]),
  );
  return (
    <section class="card">
      <h3>{say.kind()}</h3>
      <Choice look="chips" label={say.kind()} options={kinds} value={kind} onChange={choose} />
      <div class="row">
        <Stepper label={say.rows()} least={3} {...puzzle.bind("rows")} />
        <Stepper label={say.columns()} least={3} {...puzzle.bind("cols")} />
        <Button look="primary" icon="random" label={say.newPuzzle()} onClick={() => make(kind)} />
      </div>
      <Outcome of={made}>{() => null}</Outcome>
    </section>
  );
}

export function PuzzleScreen() {
  const { kind, board: text } = puzzle.now;
  const question = text ? { kind, board: text, ...marksOf(puzzle.now) } : undefined;
  const read = useAnswer(reader, "readPuzzle", question);
  const readable = read.isCurrent && read.reply ? question : undefined;
  const walk =
    puzzle.now.playedOn === text ? puzzle.now.walk.split(",").filter(Boolean).map(Number) : [];
  const check = useAnswer(
    referee,
    "checkPuzzle",
    readable && walk.length > 1 ? { ...readable, walk } : undefined,
  );
  const solved = useAnswer(solver, "solvePuzzle", readable);
  const [checked, setChecked] = useState("");
  const solutions = solved.isCurrent ? (solved.reply?.walks ?? []) : [];
  const showSolution = () => setWalk(solutions.find((it) => it.join() !== walk.join()) ?? walk);
  const { state, message, cell } = check.reply ?? {};
  const isTold = state === "wrong" || (state === "unfinished" && checked === walk.join());
  return (
    <div class="columns" {...dropZone(load)}>
      <section class={`card stage printed ${state === "solved" ? "solved" : ""}`}>
        <div class="task">
          <h2>{local(KINDS[kind].title)}</h2>
          <p>{local(KINDS[kind].rule)}</p>
        </div>
        {read.reply && (
          <Play
            {...read.reply}
            {...{ kind }}
            walk={read.isCurrent ? walk : []}
            faultyCell={isTold ? cell : null}
            onChange={read.isCurrent ? setWalk : () => {}}
          />
        )}
        <div class="row crowded">
          <Button
            look="quiet"
            icon="previous"
            label={say.stepBack()}
            disabled={!walk.length}
            onClick={() => setWalk(walk.slice(0, -1))}
          />
          <Button
            look="quiet"
            icon="clear"
            label={say.restart()}
            disabled={!walk.length}
            onClick={() => setWalk([])}
          />
          <span class="actions">
            <Button
              icon="yes"
              label={say.checkWalk()}
              disabled={walk.length < 2}
              onClick={() => setChecked(walk.join())}
            />
            <Button
              icon="eye"
              label={say.showSolution()}
              disabled={!solutions.length}
              onClick={showSolution}
            />
          </span>
        </div>
        {state === "solved" && <Verdict answer="yes" title={say.solved()} details="" />}
        {isTold && <Note kind={state === "wrong" ? "error" : "hint"}>{message}</Note>}
      </section>
      <div class="stack">
        <Maker />
        <section class="card answer">
          <h3>{say.thisPuzzle()}</h3>
          <Outcome of={solved}>{(answer) => <Verdict {...answer} />}</Outcome>
          <div class="row">
            <Button icon="print" label={say.print()} onClick={() => print()} />
            <LinkButton store={puzzle} />
          </div>
          <Fold title={say.ownPuzzle()} opensFor={read.error}>
            <Editor
              label={say.boardText()}
              value={text}
              onChange={type}
              faultyLine={lineOf(read.error)}
            />
            {read.error !== undefined && <Trouble error={read.error} onRetry={read.again} />}
            <div class="row">
              <p class="aside">{say.puzzleFormats()}</p>
              <span class="actions">
                <OpenButton onFile={load} />
              </span>
            </div>
            <MarkFields bind={(field) => puzzle.bind(field)} />
          </Fold>
        </section>
      </div>
    </div>
  );
}
