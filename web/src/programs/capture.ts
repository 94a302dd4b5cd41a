// Collects what a running program prints.

import type { Ending, News, Request, Run, TextFile } from "./protocol";

/** A program that hangs is ended with its worker, so its first writes are passed on at once. */
const EARLY_WRITES = 100;
const KEPT_ERROR_LETTERS = 8000;

export class Capture {
  isFlooded = false;
  errors = "";
  #output = "";
  #bytes = 0;
  #writes = 0;
  #decoder = new TextDecoder();
  #began: number;

  constructor(
    private request: Request,
    private tell: (news: News) => void,
  ) {
    tell("started");
    this.#began = performance.now();
  }

  get isLate() {
    return performance.now() - this.#began > this.request.milliseconds;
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
