import { useRef, useState } from "preact/hooks";
import * as say from "../../../generated/messages";
import { Note } from "../../ui/answer";
import { Button, Choice, Fold } from "../../ui/controls";
import { Editor } from "../../ui/editor";
import { dropZone, LinkButton, OpenButton } from "../../ui/files";
import { Icon } from "../../ui/icon";
import { OWN_PROBLEM, ProblemPicker } from "../../ui/problem";
import { Handout } from "./handout";
import { type Helper, HelperEditor, loadHelper, ownProblem, PartPicker } from "./own";
import { Outdated, Result, Welcome } from "./result";
import { runTest, session } from "./session";
import {
  chooseProblem,
  FILE_NAMES,
  LANGUAGE_NAMES,
  type Language,
  loadProgram,
  programIn,
  showExample,
  work,
} from "./work";

const JAVA = /\bpublic\s+static\s+void\s+main\b|^import\s+java\./m;

function JavaNote() {
  const leave = () => work.set({ language: "other" });
  return (
    <Note kind="hint" action={<Button label={say.testElsewhere()} onClick={leave} />}>
      {say.looksLikeJava()}
    </Note>
  );
}

function Problem() {
  return <ProblemPicker offersOwn value={work.now.problem} onChange={chooseProblem} />;
}

function Languages() {
  const options = { ...LANGUAGE_NAMES, other: say.otherLanguages() };
  return <Choice label={say.language()} options={options} {...work.bind("language")} />;
}

function Differences() {
  const differences = [
    say.differCompiler(),
    say.differMemory(),
    say.differStack(),
    say.differPython(),
    say.differTime(),
  ];
  return (
    <Fold title={say.differences()}>
      <ul class="plain">
        {differences.map((it) => (
          <li key={it}>{it}</li>
        ))}
      </ul>
    </Fold>
  );
}

function Workbench({ language }: { language: Language }) {
  const result = useRef<HTMLElement>(null);
  const [part, setPart] = useState<Helper | "program">("program");
  const { problem } = work.now;
  const isOwn = problem === OWN_PROBLEM;
  const [own, helper] = isOwn ? [ownProblem(), part === "program" ? undefined : part] : [];
  const [name, source] = [FILE_NAMES[language], programIn(language)];
  const latest = session.value;
  const last = latest?.order.problem === problem && latest.order.name === name ? latest : undefined;
  const isFresh =
    last?.order.source === source && JSON.stringify(last.order.own) === JSON.stringify(own);
  const canTest = !latest?.stop && source.trim() && (own || !isOwn);
  const onTest = (seed: number) => {
    if (!canTest) return;
    runTest({ problem, name, source: programIn(language), seed, own });
    setPart("program");
    result.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  };
  const onEdit = (text: string) => work.set({ [language]: text });
  // A mended program must meet the cases that it failed.
  const submit = () => onTest(last?.order.seed ?? 1);
  // A test that still runs is shown wherever the user goes, so that it can be stopped.
  const shown = latest?.stop || isFresh ? latest : undefined;
  const load = helper ? loadHelper.bind(null, helper) : loadProgram;
  return (
    <div class="columns">
      <section class={isOwn ? "card source own" : "card source"} {...dropZone(load)}>
        <Problem />
        {isOwn && <PartPicker value={part} onChange={setPart} />}
        {helper && <HelperEditor helper={helper} onSubmit={submit} />}
        {!helper && <Languages />}
        {!helper && JAVA.test(source) && <JavaNote />}
        {!helper && (
          <Editor
            key={language}
            label={say.yourCode()}
            syntax={language}
            value={source}
            onChange={work.bind(language).onChange}
            faultyLine={(isFresh && last.report?.en.line) || undefined}
            onSubmit={submit}
          />
        )}
        {isOwn && !own && <Note kind="hint">{say.ownNeeds()}</Note>}
        <div class="row">
          <Button
            look="primary"
            icon="play"
            label={say.runTest()}
            disabled={!canTest}
            onClick={submit}
          />
          <span class="actions">
            <Button
              look="quiet"
              icon="clear"
              label={say.clear()}
              onClick={() => work.set({ [helper ?? language]: "" })}
            />
            <Button
              look="quiet"
              icon="test"
              label={say.useExample()}
              onClick={() => showExample(language)}
            />
            <OpenButton onFile={load} />
            {isOwn && <LinkButton store={work} />}
          </span>
        </div>
        <p class="aside private">
          <Icon name="lock" /> {say.staysHere()} {isOwn && say.ownLink()}
        </p>
        <p class="keys">{say.editorKeys()}</p>
      </section>
      <section class="card answer" ref={result} aria-busy={!!latest?.stop}>
        {shown && <Result {...shown} {...{ onTest, onEdit }} />}
        {!shown && last && <Outdated {...last} {...{ source, onTest, onEdit }} />}
        {!shown && !last && <Welcome language={language} />}
        <Differences />
      </section>
    </div>
  );
}

export function TestScreen() {
  const { problem, language } = work.now;
  if (language !== "other") return <Workbench language={language} />;
  const heading = (
    <>
      <Problem />
      <Languages />
    </>
  );
  if (problem !== OWN_PROBLEM) return <Handout problem={problem}>{heading}</Handout>;
  return (
    <section class="card">
      {heading}
      <Note kind="hint">{say.ownElsewhere()}</Note>
    </section>
  );
}
