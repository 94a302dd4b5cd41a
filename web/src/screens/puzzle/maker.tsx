// New puzzles: one to play, or a booklet to print.

import { useEffect, useRef, useState } from "preact/hooks";
import KINDS from "../../../generated/kinds.json";
import * as say from "../../../generated/messages";
import { local } from "../../settings";
import type { PuzzleOrder } from "../../solver/protocol";
import { Solver } from "../../solver/solver";
import { useAnswer } from "../../solver/use-answer";
import { Outcome } from "../../ui/answer";
import { Button, Choice, Fold, Stepper, Toggle } from "../../ui/controls";
import { SaveButton } from "../../ui/files";
import { NO_MARKS } from "../../ui/marks";
import { type Kind, puzzle } from "./work";

const [maker, binder] = [new Solver(), new Solver()];

function order(kind: Kind) {
  const { rows, cols, level, symmetric } = puzzle.now;
  return { kind, rows, cols, levels: [level], symmetric, seed: Math.floor(Math.random() * 1e6) };
}

/** Makes a puzzle whenever the returned function is called, unless the board changes meanwhile. */
function useMaker() {
  const [wanted, setWanted] = useState<ReturnType<typeof order>>();
  const made = useAnswer(maker, "makePuzzle", wanted);
  useEffect(() => setWanted(undefined), [puzzle.now.board]);
  useEffect(() => {
    if (!wanted || !made.isCurrent || !made.reply) return;
    puzzle.set({ kind: wanted.kind, board: made.reply, ...NO_MARKS, isOwn: "off" });
    setWanted(undefined);
  }, [wanted, made.isCurrent, made.reply]);
  return {
    made,
    make: (kind: Kind) => setWanted(order(kind)),
    kind: wanted?.kind ?? puzzle.now.kind,
  };
}

function Pages({ html }: { html: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const print = () => frame.current?.contentWindow?.print();
  return (
    <>
      <iframe
        ref={frame}
        title={say.booklet()}
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
      <div class="row">
        <Button icon="print" label={say.printBooklet()} onClick={print} />
        <SaveButton label={say.saveFile()} name="puzzles.html" text={html} />
      </div>
    </>
  );
}

function Booklet({ kind }: { kind: Kind }) {
  const [wanted, setWanted] = useState<PuzzleOrder & { count: string }>();
  const made = useAnswer(binder, "makeBooklet", wanted);
  const { count, rising } = puzzle.now;
  const levels = rising === "on" && { levels: ["easy", "medium", "hard"] };
  return (
    <Fold title={say.booklet()}>
      <p class="aside">{say.aboutBooklet()}</p>
      <div class="row">
        <Stepper label={say.puzzleCount()} least={1} {...puzzle.bind("count")} />
        <Toggle label={say.risingLevels()} {...puzzle.bind("rising")} />
        <Button
          label={say.makeBooklet()}
          onClick={() => setWanted({ ...order(kind), ...levels, count })}
        />
      </div>
      <Outcome of={made}>{(html) => <Pages html={html} />}</Outcome>
    </Fold>
  );
}

export function Maker() {
  const { made, make, kind } = useMaker();
  // For the user's own board, the kind says how to read it.
  const choose = (kind: Kind) => (puzzle.now.isOwn === "on" ? puzzle.set({ kind }) : make(kind));
  const kinds = Object.fromEntries(
    Object.entries(KINDS).map(([kind, { title }]) => [kind, local(title)]),
  );
  const levels = { easy: say.levelEasy(), medium: say.levelMedium(), hard: say.levelHard() };
  return (
    <section class="card">
      <h3>{say.kind()}</h3>
      <Choice look="chips" label={say.kind()} options={kinds} value={kind} onChange={choose} />
      <div class="row">
        <Choice label={say.level()} options={levels} {...puzzle.bind("level")} />
        <Toggle label={say.symmetric()} {...puzzle.bind("symmetric")} />
      </div>
      <div class="row">
        <Stepper label={say.rows()} least={3} {...puzzle.bind("rows")} />
        <Stepper label={say.columns()} least={3} {...puzzle.bind("cols")} />
        <Button look="primary" icon="random" label={say.newPuzzle()} onClick={() => make(kind)} />
      </div>
      <Outcome of={made}>{() => null}</Outcome>
      <Booklet kind={kind} />
    </section>
  );
}
