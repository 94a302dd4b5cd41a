// The programs and outputs being tested, which are never put in a link, and a problem of one's own.

import { signal } from "@preact/signals";
import c from "../../../../examples/buggy.c?raw";
import cpp from "../../../../examples/buggy.cpp?raw";
import python from "../../../../examples/buggy.py?raw";
import checker from "../../../../examples/way/checker.cpp?raw";
import generator from "../../../../examples/way/generator.cpp?raw";
import mine from "../../../../examples/way/mine.cpp?raw";
import reference from "../../../../examples/way/reference.cpp?raw";
import validator from "../../../../examples/way/validator.cpp?raw";
import { Store } from "../../store";
import { OWN_PROBLEM, PROBLEMS } from "../../ui/problem";

export const FILE_NAMES = { cpp: "main.cpp", c: "main.c", python: "main.py" };
export const LANGUAGE_NAMES = { cpp: "C++", c: "C", python: "Python" };
export type Language = keyof typeof FILE_NAMES;

/** Their first lines speak of the command. */
const body = (source: string) => source.slice(source.indexOf("\n") + 1);
const EXAMPLES = { cpp: body(cpp), c: body(c), python: body(python) };
const LANGUAGES = ["cpp", "c", "python"] as const;
const OWN_EXAMPLE = { reference, generator, checker, validator, arguments: "{seed} {size}" };

const EXTENSIONS = {
  c: /\.c$/,
  cpp: /\.(cpp|cc|cxx|c\+\+|c)$/i,
  python: /\.py[w3]?$/i,
  other: /\.(java|kt|scala|pas|pp|cs|go|rs|js|ts|rb|php|hs|swift|lua|pl)$/i,
};

export const work = new Store(
  "test",
  {
    problem: [...PROBLEMS, OWN_PROBLEM],
    language: [...LANGUAGES, "other"],
    ...EXAMPLES,
    /** Under "Other": the test file in view, from 0, and what was pasted for each file, as JSON. */
    file: "0",
    outputs: "{}",
    ...OWN_EXAMPLE,
    referenceLanguage: LANGUAGES,
    generatorLanguage: LANGUAGES,
    checkerLanguage: LANGUAGES,
    validatorLanguage: LANGUAGES,
    comparison: ["lines", "words", "numbers"],
    tolerance: "1e-6",
  },
  {
    unlinked: ["language", "cpp", "c", "python", "file", "outputs"],
    formerly: { handout: { file: "number" } },
  },
);

export const isOwnExample = () => work.now.reference === reference;

/** The program under test. Until the user has written one, it is the problem's example, if any. */
export function programIn(language: Language) {
  const source = work.now[language];
  if (work.now.problem !== OWN_PROBLEM || source !== EXAMPLES[language]) return source;
  return language === "cpp" && isOwnExample() ? mine : "";
}

/** The example of one's own problem is in C++, so it brings that language if nothing else would be shown. */
export function chooseProblem(problem: typeof work.now.problem) {
  const { language } = work.now;
  const isUnwritten = language !== "other" && work.now[language] === EXAMPLES[language];
  const showsExample = problem === OWN_PROBLEM && isUnwritten && isOwnExample();
  work.set(showsExample ? { problem, language: "cpp" } : { problem });
}

export function showExample(language: Language) {
  if (work.now.problem !== OWN_PROBLEM)
    return work.set({ problem: PROBLEMS[0], [language]: EXAMPLES[language] });
  work.set({
    ...OWN_EXAMPLE,
    language: "cpp",
    cpp: EXAMPLES.cpp,
    referenceLanguage: "cpp",
    generatorLanguage: "cpp",
    checkerLanguage: "cpp",
    validatorLanguage: "cpp",
  });
}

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
