import { useRef } from "preact/hooks";
import * as say from "../../../generated/messages";
import tools from "../../../generated/tools.json";
import { NeedsExceptions } from "../../programs/host";
import { local } from "../../settings";
import { Note, Trouble, Working } from "../../ui/answer";
import { Button, Choice, Fold } from "../../ui/controls";
import { Editor } from "../../ui/editor";
import { dropZone, OpenButton } from "../../ui/files";
import { Icon } from "../../ui/icon";
import { PROBLEMS, ProblemPicker } from "../../ui/problem";
import { Handout } from "./handout";
import { blamedLine, ReportView } from "./report";
import { runTest, type Session, session } from "./session";
import { EXAMPLES, FILE_NAMES, type Language, loadProgram, work } from "./work";

const JAVA = /\bpublic\s+static\s+void\s+main\b|^import\s+java\./m;

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(0);

function Welcome({ language }: { language: Language }) {
  const { bytes } = tools[language === "python" ? "python" : "clang"];
  return (
    <>
      <h2>{say.howItWorks()}</h2>
      <ol class="steps">
        <li>{say.stepPaste()}</li>
        <li>{say.stepRun()}</li>
        <li>{say.stepShrink()}</li>
      </ol>
      <Note kind="hint">{say.tryExample()}</Note>
      <p class="aside">{say.firstDownload(megabytes(bytes))}</p>
    </>
  );
}

/** `onTest` tests the program in view, with the cases of that seed. */
function Result(props: Session & { onTest(seed: number): void }) {
  const { order, stop, progress, download, report, hasOverflowed, error, onTest } = props;
  if (download) {
    const { loaded, total } = download;
    const text = say.downloading(megabytes(loaded), megabytes(total));
    return <Working progress={{ text, share: loaded / total }} onStop={stop} />;
  }
  if (stop) return <Working progress={progress && local(progress)} onStop={stop} />;
  if (error instanceof NeedsExceptions) return <Note kind="error">{say.needsExceptions()}</Note>;
  if (!report) return <Trouble error={error} onRetry={() => onTest(order.seed)} />;
  const again = () => onTest(order.seed + 1);
  return (
    <>
      <ReportView report={local(report)} />
      {hasOverflowed && <Note kind="warning">{say.smallStack()}</Note>}
      {report.en.verdict === "AC" && (
        <span class="actions">
          <Button icon="random" label={say.otherCases()} onClick={again} />
        </span>
      )}
    </>
  );
}

/** A failing input helps while the program is mended, so its report stays, in no verdict's colour. */
function Outdated({ report, onTest }: Pick<Session, "report"> & { onTest(): void }) {
  return (
    <>
      <Note kind="hint" action={<Button icon="play" label={say.testAgain()} onClick={onTest} />}>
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

function JavaNote() {
  const leave = () => work.set({ language: "other" });
  return (
    <Note kind="hint" action={<Button label={say.testElsewhere()} onClick={leave} />}>
      {say.looksLikeJava()}
    </Note>
  );
}

function Heading() {
  const languages = { cpp: "C++", c: "C", python: "Python", other: say.otherLanguages() };
  return (
    <>
      <ProblemPicker {...work.bind("problem")} />
      <Choice label={say.language()} options={languages} {...work.bind("language")} />
    </>
  );
}

export function TestScreen() {
  const { problem, language } = work.now;
  const result = useRef<HTMLElement>(null);
  if (language === "other") {
    return (
      <Handout problem={problem}>
        <Heading />
      </Handout>
    );
  }
  const source = work.now[language];
  const name = FILE_NAMES[language];
  const latest = session.value;
  const last = latest?.order.problem === problem && latest.order.name === name ? latest : undefined;
  const isFresh = last?.order.source === source;
  const test = (seed: number) => {
    runTest({ problem, name, source: work.now[language], seed });
    result.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  };
  // A mended program must meet the cases that it failed.
  const submit = () => test(last?.order.seed ?? 1);
  // A test that still runs is shown wherever the user goes, so that it can be stopped.
  const shown = latest?.stop || isFresh ? latest : undefined;
  const faultyLine = isFresh && last.report ? blamedLine(last.report.en) : undefined;
  const useExample = () => work.set({ problem: PROBLEMS[0], [language]: EXAMPLES[language] });
  return (
    <div class="columns">
      <section class="card source" {...dropZone(loadProgram)}>
        <Heading />
        {JAVA.test(source) && <JavaNote />}
        <Editor
          key={language}
          label={say.yourCode()}
          syntax={language}
          {...work.bind(language)}
          faultyLine={faultyLine}
          onSubmit={submit}
        />
        <div class="row">
          <Button
            look="primary"
            icon="play"
            label={say.runTest()}
            disabled={!!latest?.stop || !source.trim()}
            onClick={submit}
          />
          <span class="actions">
            <Button
              look="quiet"
              icon="clear"
              label={say.clear()}
              onClick={() => work.set({ [language]: "" })}
            />
            <Button look="quiet" icon="test" label={say.useExample()} onClick={useExample} />
            <OpenButton onFile={loadProgram} />
          </span>
        </div>
        <p class="aside private">
          <Icon name="lock" /> {say.staysHere()}
        </p>
        <p class="keys">{say.editorKeys()}</p>
      </section>
      <section class="card answer" ref={result} aria-busy={!!latest?.stop}>
        {shown && <Result {...shown} onTest={test} />}
        {!shown && last && <Outdated report={last.report} onTest={submit} />}
        {!shown && !last && <Welcome language={language} />}
        <Fold title={say.differences()}>
          <ul class="plain">
            {[
              say.differCompiler,
              say.differMemory,
              say.differStack,
              say.differPython,
              say.differTime,
            ].map((it) => (
              <li key={it()}>{it()}</li>
            ))}
          </ul>
        </Fold>
      </section>
    </div>
  );
}
