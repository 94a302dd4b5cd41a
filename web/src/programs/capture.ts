// Collects what a running program prints.

import type { Ending, News, Request, Run, TextFile } from "./protocol";

/** A program that hangs is ended with its worker, so its first writes are passed on at once. */
const EARLY_WRITES = 100;
const KEPT_ERROR_LETTERS = 8000;

/** A run with less time than this is only an experiment, and its lateness is no verdict. */
const LEAST_LIMIT_MS = 300;
const WATCH_MS = 60;
/** A longer pause between two readings of the clock was spent waiting for the processor. */
const PAUSE_MS = 2.5;
const LEAST_SHARE = 1 / 30;

/** The share of the processor that this worker gets. A browser has no clock for its own time. */
function processorShare() {
  const began = performance.now();
  let [last, lost] = [began, 0];
  while (last - began < WATCH_MS) {
    const now = performance.now();
    if (now - last > PAUSE_MS) lost += now - last;
    last = now;
  }
  return Math.max(1 - lost / (last - began), LEAST_SHARE);
}

export class Capture {
  isFlooded = false;
  errors = "";
  #output = "";
  #bytes = 0;
  #writes = 0;
  #decoder = new TextDecoder();
  #began: number;
  /** The time that it is allowed, once that has been fitted to how busy the machine is. */
  #allowed?: number;

  constructor(
    private request: Request,
    private tell: (news: News) => void,
  ) {
    tell({ timeLeft: request.milliseconds });
    this.#began = performance.now();
  }

  get isLate() {
    const [elapsed, limit] = [performance.now() - this.#began, this.request.milliseconds];
    if (elapsed > limit && limit >= LEAST_LIMIT_MS && this.#allowed === undefined) {
      this.#allowed = limit / processorShare();
      this.tell({ timeLeft: this.#allowed - elapsed });
    }
    return elapsed > (this.#allowed ?? limit);
  }

  print(bytes: Uint8Array) {
    this.#bytes += bytes.length;
    this.isFlooded = this.#bytes > this.request.output;
    if (this.isFlooded) return;
    const printed = this.#decoder.decode(bytes, { stream: true });
    this.#output += printed;
    if (this.#writes++ < EARLY_WRITES) this.tell({ printed });
  }

  complain(bytes: Uint8Array) {
    this.errors = (this.errors + new TextDecoder().decode(bytes)).slice(-KEPT_ERROR_LETTERS);
  }

  /** `files` are all that is in the program's folder. */
  finish(ending: Ending, files: TextFile[] = []): Run {
    const given = new Map(this.request.files);
    return {
      ending: this.isFlooded ? "flooded" : this.isLate ? "out_of_time" : ending,
      output: this.#output,
      files: files.filter(([name, text]) => given.get(name) !== text).sort(),
      errors: this.errors,
      milliseconds: performance.now() - this.#began,
    };
  }
}
