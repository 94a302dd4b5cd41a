// The programs and outputs being tested. None is put in a link, so no link can run a program.

import { signal } from "@preact/signals";
import c from "../../../../examples/buggy.c?raw";
import cpp from "../../../../examples/buggy.cpp?raw";
import python from "../../../../examples/buggy.py?raw";
import { Store } from "../../store";
import { PROBLEMS } from "../../ui/problem";

export const FILE_NAMES = { cpp: "main.cpp", c: "main.c", python: "main.py" };
export type Language = keyof typeof FILE_NAMES;

/** Their first lines speak of the command. */
const body = (source: string) => source.slice(source.indexOf("\n") + 1);
export const EXAMPLES = { cpp: body(cpp), c: body(c), python: body(python) };

const EXTENSIONS = {
  c: /\.c$/,
  cpp: /\.(cpp|cc|cxx|c\+\+|c)$/i,
  python: /\.py[w3]?$/i,
  other: /\.(java|kt|scala|pas|pp|cs|go|rs|js|ts|rb|php|hs|swift|lua|pl)$/i,
};

export const work = new Store(
  "test",
  {
    problem: PROBLEMS,
    language: ["cpp", "c", "python", "other"],
    ...EXAMPLES,
    /** Under "Other": the test file in view, from 0, and what was pasted for each file, as JSON. */
    file: "0",
    outputs: "{}",
  },
  {
    unlinked: ["language", "cpp", "c", "python", "file", "outputs"],
    formerly: { handout: { number: "file" } },
  },
);

/** The name of the file that was just opened, if its language cannot run here. */
export const foreignFile = signal("");

export function languageOf(name: string) {
  const languages = Object.keys(EXTENSIONS) as (keyof typeof EXTENSIONS)[];
  return languages.find((language) => EXTENSIONS[language].test(name));
}

export function loadProgram(source: string, name: string) {
  const language = languageOf(name) ?? work.now.language;
  foreignFile.value = language === "other" ? name : "";
  work.set(language === "other" ? { language } : { language, [language]: source });
}
