// For a language that cannot run here: a test file goes out, and its output comes back.

import type { ComponentChildren } from "preact";
import * as say from "../../../generated/messages";
import type { Report } from "../../solver/protocol";
import { Solver } from "../../solver/solver";
import { useAnswer } from "../../solver/use-answer";
import { Listing, Note, Outcome, Verdict } from "../../ui/answer";
import { Button } from "../../ui/controls";
import { Editor } from "../../ui/editor";
import { dropZone, OpenButton, SaveButton } from "../../ui/files";
import { ReportView } from "./report";
import { foreignFile, languageOf, loadProgram, work } from "./work";

const [dealer, checker] = [new Solver(), new Solver()];

/** An output is kept under its input's checksum, since a later version may number files otherwise. */
function checksum(text: string) {
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
}

function FileReport({ report, number }: { report: Report; number: number }) {
  if (report.verdict !== "AC") return <ReportView report={report} />;
  const count = report.passed.reduce((sum, { cases }) => sum + cases, 0);
  const details = count === 1 ? say.oneCasePassed() : say.casesPassed(count);
  return (
    <>
      <Verdict answer="yes" title={say.filePassed(number + 1)} details={details} />
      {report.warnings.map((warning) => (
        <Note key={warning} kind="warning">
          {warning}
        </Note>
      ))}
    </>
  );
}

function Pager({ number }: { number: number }) {
  const turn = (by: number) => work.set({ file: `${number + by}` });
  return (
    <>
      <Button
        icon="previous"
        label={say.previousFile()}
        disabled={!number}
        onClick={() => turn(-1)}
      />
      <Button icon="next" label={say.anotherFile()} onClick={() => turn(1)} />
    </>
  );
}

export function Handout({ problem, children }: { problem: string; children: ComponentChildren }) {
  const number = Number(work.now.file) || 0;
  const dealt = useAnswer(dealer, "handout", { problem, number });
  const input = (dealt.isCurrent && dealt.reply) || "";
  const outputs: Record<string, string> = JSON.parse(work.now.outputs);
  const key = `${problem}/${checksum(input)}`;
  const output = outputs[key] ?? "";
  const paste = (output: string, isTyping?: boolean) =>
    work.set({ outputs: JSON.stringify({ ...outputs, [key]: output }) }, isTyping && key);
  const load = (text: string, name: string) =>
    languageOf(name) ? loadProgram(text, name) : input && paste(text);
  const request = output.trim() ? { problem, input, output } : undefined;
  const checked = useAnswer(checker, "check", request);
  return (
    <div class="columns">
      <section class="card" {...dropZone(load)}>
        {children}
        {foreignFile.value && <Note kind="hint">{say.runsElsewhere(foreignFile.value)}</Note>}
        <h3>{say.handoutRun()}</h3>
        <Outcome of={dealt}>
          {(text) => <Listing label={say.testFile(number + 1)} text={text} />}
        </Outcome>
        <div class="row">
          <Pager number={number} />
          <span class="actions">
            <SaveButton label={say.saveFile()} name={`${problem}-${number + 1}.in`} text={input} />
          </span>
        </div>
        <h3>{say.handoutPaste()}</h3>
        <Editor
          key={key}
          label={say.yourOutput()}
          value={output}
          onChange={paste}
          isLocked={!input}
        />
        <span class="actions">
          <OpenButton onFile={load} />
        </span>
      </section>
      <section class="card answer" aria-busy={!checked.isCurrent}>
        {!request && <p class="aside">{say.handoutWaiting()}</p>}
        <Outcome of={checked}>
          {(report) => checked.isCurrent && <FileReport {...{ report, number }} />}
        </Outcome>
      </section>
    </div>
  );
}
