// The requests that web/rust answers, and its replies.

import type { Build, Request, Run, TextFile } from "../programs/protocol";
import type { Localized } from "../settings";

/** Cells are numbered in reading order, from 0. */
export type Board = {
  rows: number;
  cols: number;
  /** One of `.XSD*` for each cell. */
  marks: string;
  numbers: [cell: number, number: string][];
  /** The cells with a thin wall on that side. */
  right: number[];
  below: number[];
};

export type Words = { answer: "yes" | "no" | "unknown"; title: string; details: string };
export type Shade = { kind: string; meaning: string; cells: number[] };
export type Progress = { text: string; share: number | null };

export type Marks = { floorMarks: string; wallMarks: string; startMark: string; doorMark: string };
/** A board's text, and the marks that the user has named for it. */
export type Typed = Marks & { board: string };

export type MazeQuestion = Typed & {
  question: string;
  length: string;
  steps: string;
  walks: string;
  seed: string;
  anyStart: string;
  anyEnd: string;
  loop: string;
  cover: string;
};
export type MazeAnswer = Words & {
  walks: number[][];
  shades: Shade[];
  picture: string;
  isChart: boolean;
};
export type Cuts = {
  rows: { name: string; visited: number; milliseconds: number; isCapped: boolean }[];
  notes: string[];
};

/** Amounts are texts, since they can pass 2^53. Each list has one for every vessel. */
export type PourQuestion = {
  capacities: string[];
  start: string[];
  tap: string;
  drain: string;
  goal: string;
  amount: string;
  shares: string;
  reach: string[];
  cost: string;
};
/** A vessel's index, or else the tap or the drain. */
export type Place = number | null;
export type Move = { from: Place; to: Place; text: string; after: string[] };
export type Vessels = {
  task: string;
  capacities: string[];
  start: string[];
  wanted: (string | null)[];
};
export type PourAnswer = Words & { moves: Move[]; picture: string };
export type ByHand = PourQuestion & { moves: [Place, Place][] };

export type PuzzleText = Typed & { kind: string };
export type PuzzleOrder = {
  kind: string;
  rows: string;
  cols: string;
  levels: string[];
  symmetric: string;
  seed: number;
};
/** A step or a cross between a cell and a later one, or a cell and its number. */
export type Mark = [cell: number, sign: "-" | "x" | "=", other: number];
export type Advice = {
  title: string;
  text: string;
  /** Where to look. */
  cells: number[];
  /** What to write, what a trial would write, and what to erase. */
  marks: Mark[];
  supposed: Mark[];
  wrong: Mark[];
};

export type Report = {
  verdict: "AC" | "WA" | "TLE" | "RTE" | "OLE" | "CE" | null;
  title: string;
  summary?: string | null;
  warnings: string[];
  passed: { name: string; kind: string; cases: number }[];
  message?: string;
  input?: string;
  expected?: string;
  got?: string;
  stderr?: string;
  explanation?: string | null;
  circumstance?: string | null;
  cause?: string | null;
  picture: string | null;
  line: number | null;
  repair: Repair | null;
};
export type Repair = { line: number; before: string; after: string; source: string };
/** A test goes on until it needs something of the page, has a fault to show, or has its report. */
export type Turn =
  | { build: Build }
  | { run: Request; program: number }
  | { found: Localized<Report> }
  | { report: Report };
/** A problem of one's own. */
export type Own = {
  reference: TextFile;
  generator: TextFile;
  checker?: TextFile;
  validator?: TextFile;
  arguments: string;
  words: boolean;
  tolerance?: string;
};
export type Outcome =
  { built: { program: number | null; diagnostics: string } } | { ran: Run } | "shown" | "stopped";

export type Solved = {
  output: string;
  cases: { heading: string; firstLine: string; explanation: string; picture: string | null }[];
  count: number;
  warnings: string[];
  error: string | null;
};

export type Calls = {
  readBoard: [Typed, Board];
  maze: [MazeQuestion, MazeAnswer];
  cuts: [{ input: string } | (Typed & { steps: string }), Cuts];
  pour: [PourQuestion, PourAnswer];
  byHand: [ByHand, Vessels & { moves: Move[]; isSolved: boolean }];
  hint: [ByHand, Words & { moves: Move[] }];
  compare: [ByHand, string];
  makePuzzle: [PuzzleOrder, string];
  makeBooklet: [PuzzleOrder & { count: string }, string];
  readPuzzle: [PuzzleText, { board: Board; address: string | null }];
  solvePuzzle: [PuzzleText, Words & { walks: number[][]; picture: string | null }];
  checkPuzzle: [
    PuzzleText & { marks: Mark[] },
    { isSolved: boolean; breach?: string; cells: number[] },
  ];
  hintPuzzle: [PuzzleText & { marks: Mark[] }, Advice];
  solve: [{ problem: string; input: string }, Solved];
  test: [{ problem: string; name: string; source: string; seed: number; own?: Own }, Turn];
  resume: [Outcome, Turn];
  handout: [{ problem: string; number: number }, string];
  check: [{ problem: string; input: string; output: string }, Report];
};
