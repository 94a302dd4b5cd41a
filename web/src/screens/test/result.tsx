// What a test has come to, beside the program.

import { useState } from "preact/hooks";
import * as say from "../../../generated/messages";
import tools from "../../../generated/tools.json";
import { local } from "../../settings";
import type { Repair } from "../../solver/protocol";
import { Listing, Note, Trouble, Working } from "../../ui/answer";
import { Button, Fold } from "../../ui/controls";
import { OWN_PROBLEM } from "../../ui/problem";
import { ReportView } from "./report";
import type { Session } from "./session";
import { isOwnExample, type Language, work } from "./work";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(0);

export function Welcome({ language }: { language: Language }) {
  const { bytes } = tools[language === "python" ? "python" : "clang"];
  const isOwn = work.now.problem === OWN_PROBLEM;
  return (
    <>
      <h2>{say.howItWorks()}</h2>
      <ol class="steps">
        <li>{say.stepPaste()}</li>
        <li>{say.stepRun()}</li>
        <li>{say.stepShrink()}</li>
      </ol>
      {!isOwn && <Note kind="hint">{say.tryExample()}</Note>}
      {isOwn && isOwnExample() && <Note kind="hint">{say.ownExample()}</Note>}
      <p class="aside">{say.firstDownload(megabytes(bytes))}</p>
    </>
  );
}

/** The line comes first, so that the student can still find the edit alone. */
function RepairNote({ repair, onApply }: { repair: Repair; onApply(source: string): void }) {
  const [isShown, setShown] = useState(false);
  const action = isShown ? (
    <Button icon="yes" label={say.applyRepair()} onClick={() => onApply(repair.source)} />
  ) : (
    <Button label={say.showRepair()} onClick={() => setShown(true)} />
  );
  const flush = (lines: string) => lines.replace(/^\s+/gm, "");
  return (
    <>
      <Note kind="hint" action={action}>
        {(isShown ? say.repairIs : say.repairAt)(repair.line)}
      </Note>
      {isShown && <Listing label={say.lineBefore()} text={flush(repair.before)} tone="no" />}
      {isShown && <Listing label={say.lineAfter()} text={flush(repair.after)} tone="yes" />}
    </>
  );
}

/** `onTest` tests the program in view, with the cases of that seed. */
type Actions = { onTest(seed: number): void; onEdit(source: string): void };

export function Result(props: Session & Actions) {
  const { order, stop, progress, download, report, error, onTest, onEdit } = props;
  if (download) {
    const { loaded, total } = download;
    const text = say.downloading(megabytes(loaded), megabytes(total));
    return <Working progress={{ text, share: loaded / total }} onStop={stop} />;
  }
  const working = stop && <Working progress={progress && local(progress)} onStop={stop} />;
  if (!report) return working || <Trouble error={error} onRetry={() => onTest(order.seed)} />;
  const { verdict, repair } = report.en;
  return (
    <>
      <ReportView report={local(report)}>
        {working}
        {repair && <RepairNote repair={repair} onApply={onEdit} />}
      </ReportView>
      {verdict === "AC" && (
        <span class="actions">
          <Button icon="random" label={say.otherCases()} onClick={() => onTest(order.seed + 1)} />
        </span>
      )}
    </>
  );
}

/** A failing input helps while the program is mended, so its report stays, in no verdict's colour. */
export function Outdated(props: Session & Actions & { source: string }) {
  const { order, report, source, onTest, onEdit } = props;
  const again = <Button icon="play" label={say.testAgain()} onClick={() => onTest(order.seed)} />;
  const undo = <Button icon="undo" label={say.undoRepair()} onClick={() => onEdit(order.source)} />;
  const repair = report?.en.repair;
  return (
    <>
      {repair?.source === source && (
        <Note kind="hint" action={undo}>
          {say.repairApplied(repair.line)}
        </Note>
      )}
      <Note kind="hint" action={again}>
        {say.outdated()}
      </Note>
      {report?.en.verdict && report.en.verdict !== "AC" && (
        <Fold title={say.earlierReport()} opensFor>
          <div class="stack outdated">
            <ReportView report={local(report)} />
          </div>
        </Fold>
      )}
    </>
  );
}
