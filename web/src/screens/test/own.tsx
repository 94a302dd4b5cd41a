// A problem of one's own: the programs that make its inputs and judge its outputs.

import * as say from "../../../generated/messages";
import type { TextFile } from "../../programs/protocol";
import type { Own } from "../../solver/protocol";
import { Choice, Select, TextField } from "../../ui/controls";
import { Editor } from "../../ui/editor";
import { FILE_NAMES, LANGUAGE_NAMES, languageOf, work } from "./work";

export const HELPERS = {
  reference: { name: say.ownReference, about: say.aboutReference },
  generator: { name: say.ownGenerator, about: say.aboutGenerator },
  checker: { name: say.ownChecker, about: say.aboutChecker },
  validator: { name: say.ownValidator, about: say.aboutValidator },
};
export type Helper = keyof typeof HELPERS;

function file(helper: Helper): TextFile | undefined {
  const name = FILE_NAMES[work.now[`${helper}Language`]].replace("main", helper);
  return work.now[helper].trim() ? [name, work.now[helper]] : undefined;
}

/** Nothing while it lacks a reference or a generator. */
export function ownProblem(): Own | undefined {
  const [reference, generator] = [file("reference"), file("generator")];
  const { comparison, tolerance } = work.now;
  if (!reference || !generator) return undefined;
  return {
    ...{ reference, generator, checker: file("checker"), validator: file("validator") },
    arguments: work.now.arguments,
    words: comparison === "words",
    tolerance: comparison === "numbers" ? tolerance : undefined,
  };
}

export function loadHelper(helper: Helper, source: string, name: string) {
  const language = languageOf(name);
  const isKnown = language && language !== "other";
  work.set({ [helper]: source, ...(isKnown && { [`${helper}Language`]: language }) });
}

export function PartPicker(props: {
  value: Helper | "program";
  onChange(part: Helper | "program"): void;
}) {
  const helpers = Object.entries(HELPERS).map(([helper, { name }]) => [helper, name()]);
  const options = { program: say.ownProgram(), ...Object.fromEntries(helpers) };
  return <Choice label={say.ownPrograms()} options={options} {...props} />;
}

function Comparison() {
  const options = { lines: say.byLines(), words: say.byWords(), numbers: say.byNumbers() };
  return (
    <div class="row">
      <Select label={say.ownComparison()} options={options} {...work.bind("comparison")} />
      {work.now.comparison === "numbers" && (
        <TextField label={say.ownTolerance()} {...work.bind("tolerance")} />
      )}
    </div>
  );
}

export function HelperEditor({ helper, onSubmit }: { helper: Helper; onSubmit(): void }) {
  const language = work.bind(`${helper}Language`);
  return (
    <>
      <Choice label={say.language()} options={LANGUAGE_NAMES} {...language} />
      <p class="aside">{HELPERS[helper].about()}</p>
      <Editor
        key={`${helper} ${language.value}`}
        label={HELPERS[helper].name()}
        syntax={language.value}
        {...work.bind(helper)}
        onSubmit={onSubmit}
      />
      {helper === "generator" && (
        <TextField label={say.ownArguments()} {...work.bind("arguments")} />
      )}
      {helper === "checker" && !work.now.checker.trim() && <Comparison />}
    </>
  );
}
