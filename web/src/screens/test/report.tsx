// The tester's report.

import type { ComponentChildren } from "preact";
import * as say from "../../../generated/messages";
import type { Report } from "../../solver/protocol";
import { Listing, Note, Picture, Verdict } from "../../ui/answer";
import { Fold } from "../../ui/controls";

function Fault({ verdict, input, expected = "", got = "", stderr, explanation, picture }: Report) {
  if (input === undefined || input === null) return null;
  return (
    <>
      <div class="listings">
        <Listing label={say.input()} text={input} />
        <Listing label={say.expected()} text={expected} tone="yes" />
        <Listing label={say.yourOutput()} text={got} tone={verdict ? "no" : undefined} />
      </div>
      {stderr && <Listing label={say.errorOutput()} text={stderr} />}
      {explanation && <h3>{say.whyRight()}</h3>}
      {explanation &&
        (picture ? (
          <Picture svg={picture} label={explanation} />
        ) : (
          <pre class="prose">{explanation}</pre>
        ))}
    </>
  );
}

function Passed({ passed }: Report) {
  return (
    <ul class="passed">
      {passed.map(({ name, kind, cases }) => (
        <li key={name}>
          {kind} <small>{cases.toLocaleString("en")}</small>
        </li>
      ))}
    </ul>
  );
}

/** `children` go just below the verdict. */
export function ReportView({ report, children }: { report: Report; children?: ComponentChildren }) {
  const { verdict, title, message = "", summary, circumstance, cause, warnings, passed } = report;
  const answer = verdict === null ? "unknown" : verdict === "AC" ? "yes" : "no";
  const details = verdict === "CE" ? "" : message || (summary ?? "");
  return (
    <>
      <Verdict {...{ answer, title, details }} code={verdict ?? undefined} />
      {children}
      {circumstance && <Note kind="warning">{circumstance}</Note>}
      {cause && (
        <Note kind="hint">
          <b>{say.cause()}</b> {cause}
        </Note>
      )}
      {verdict === "CE" && <Listing label={say.compilerSays()} text={message} />}
      <Fault {...report} />
      {warnings.map((warning) => (
        <Note key={warning} kind="warning">
          {warning}
        </Note>
      ))}
      {passed.length > 0 && (
        <Fold title={say.suitesPassed(passed.length)} opensFor={answer !== "no"}>
          <Passed {...report} />
        </Fold>
      )}
    </>
  );
}
