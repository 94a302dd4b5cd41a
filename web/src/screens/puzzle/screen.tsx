import KINDS from "../../../generated/kinds.json";
import * as say from "../../../generated/messages";
import { local } from "../../settings";
import { Solver } from "../../solver/solver";
import { useAnswer } from "../../solver/use-answer";
import { lineOf, Outcome, Picture, Trouble, Verdict } from "../../ui/answer";
import { Button, Fold } from "../../ui/controls";
import { Editor } from "../../ui/editor";
import { dropZone, LinkButton, OpenButton } from "../../ui/files";
import { MarkFields, marksOf } from "../../ui/marks";
import { Maker } from "./maker";
import { Stage } from "./stage";
import { puzzle } from "./work";

const [reader, solver] = [new Solver(), new Solver()];

const type = (board: string, isTyping?: boolean) =>
  puzzle.set({ board, isOwn: "on" }, isTyping && "board");
const load = (board: string) => type(board);

export function PuzzleScreen() {
  const { kind, board: text } = puzzle.now;
  const asked = text ? { kind, board: text, ...marksOf(puzzle.now) } : undefined;
  const read = useAnswer(reader, "readPuzzle", asked);
  const question = read.isCurrent && read.reply ? asked : undefined;
  const solved = useAnswer(solver, "solvePuzzle", question);
  const solution = solved.isCurrent ? solved.reply?.walks[0] : undefined;
  const { board, address } = read.reply ?? {};
  return (
    <div class="columns" {...dropZone(load)}>
      <section class="card stage printed">
        <div class="task">
          <h2>{local(KINDS[kind].title)}</h2>
          <p>{local(KINDS[kind].rule)}</p>
        </div>
        {board && <Stage key={JSON.stringify(board)} {...{ board, question, solution }} />}
      </section>
      <div class="stack">
        <Maker />
        <section class="card answer">
          <h3>{say.thisPuzzle()}</h3>
          <Outcome of={solved}>
            {(answer) => (
              <>
                <Verdict {...answer} />
                {answer.picture && <Picture svg={answer.picture} label={answer.title} />}
              </>
            )}
          </Outcome>
          <div class="row">
            <Button icon="print" label={say.print()} onClick={() => print()} />
            <LinkButton store={puzzle} />
            {address && (
              <a href={address} target="_blank" rel="noreferrer">
                {say.openPuzzLink()}
              </a>
            )}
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
