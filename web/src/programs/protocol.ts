// What the tester asks of its host, as in src/front/tester/host.rs, and what comes back.

import type { Download } from "./download";

export type TextFile = [name: string, text: string];

export type Build = {
  language: "c" | "cpp" | "python";
  /** Names and texts: the source, and then its headers. */
  files: [TextFile, ...TextFile[]];
  flags: string[];
};

export type Request = {
  arguments: string[];
  variables: [name: string, value: string][];
  input: string;
  /** What is in its folder at first. */
  files: TextFile[];
  milliseconds: number;
  /** The most bytes of output. */
  output: number;
};

export type Ending =
  | { exited: number }
  | "bad_address"
  | "stack_overflow"
  | "aborted"
  | "threw"
  | "division_by_zero"
  | "illegal_instruction"
  | "out_of_time"
  | "out_of_memory"
  | "flooded";

export type Run = {
  ending: Ending;
  output: string;
  /** Those that it made or changed. */
  files: TextFile[];
  errors: string;
  milliseconds: number;
};

/** From a worker: it is fetching its tool, the program may run this much longer, or it has printed this. */
export type News = Download | { timeLeft: number } | { printed: string };
