// Builds and runs the user's program for the tester, in workers that can be ended.

import { Ended, Remote } from "../remote";
import type * as clang from "./clang.worker";
import type { Download } from "./download";
import type { Build, News, Request, Run } from "./protocol";
import type * as python from "./python.worker";
import type * as wasi from "./wasi.worker";

/** Chromium lets a worker that was ended spin on for this long. */
const LINGERS_MS = 2000;
/** A late run ends itself unless it is stuck in a library, and is given this long to do so. */
const GRACE_MS = 1500;

const compiler = new Remote<clang.Order, clang.Compiled, News>(
  () => new Worker(new URL("./clang.worker.ts", import.meta.url), { type: "module" }),
);
const machine = new Remote<wasi.Order, Run, News>(
  () => new Worker(new URL("./wasi.worker.ts", import.meta.url), { type: "module" }),
);
const newInterpreter = () =>
  new Remote<python.Order, python.Ran | string, News>(
    () => new Worker(new URL("./python.worker.ts", import.meta.url), { type: "module" }),
  );
const [usersPython, problemsPython] = [newInterpreter(), newInterpreter()];
/** A problem's programs may come from a link, so they never share a Python with the user's own. */
const interpreterFor = (name: string) => (name === "main.py" ? usersPython : problemsPython);

class Late extends Error {}

type Program = { name: string; source: string; module?: WebAssembly.Module };

/** One test's programs. */
export class Host {
  isStopped = false;
  #programs: Program[] = [];
  #busy?: { end(reason?: Error): void };
  #lingering: Promise<unknown>[] = [];

  constructor(private onDownload: (download: Download) => void) {}

  async build(build: Build): Promise<{ program: number | null; diagnostics: string }> {
    const [[name, source], site] = [build.files[0], document.baseURI];
    const add = (module?: WebAssembly.Module) => this.#programs.push({ name, source, module }) - 1;
    if (build.language === "python") {
      const diagnostics = (await this.#call(interpreterFor(name), {
        site,
        name,
        source,
      })) as string;
      return { program: diagnostics ? null : add(), diagnostics };
    }
    const { module, diagnostics } = await this.#call(compiler, { site, build });
    return { program: module ? add(module) : null, diagnostics };
  }

  async run(program: number, request: Request): Promise<Run> {
    // Workers that still spin must leave this run a core, or it would seem slow.
    const spareCores = Math.floor(navigator.hardwareConcurrency / 2) - 1;
    while (this.#lingering.length > Math.max(0, spareCores)) await this.#lingering.shift();
    const { name, source, module } = this.#programs[program] as Program;
    const interpreter = interpreterFor(name);
    let [output, timer] = ["", 0];
    const hear = (news: News) => {
      if ("printed" in news) output += news.printed;
      if (!("timeLeft" in news)) return;
      clearTimeout(timer);
      const patience = Math.max(news.timeLeft, 0) + GRACE_MS;
      timer = window.setTimeout(() => this.#busy?.end(new Late()), patience);
    };
    try {
      const run = module
        ? await this.#call(machine, { module, request }, hear)
        : ((await this.#call(
            interpreter,
            { site: document.baseURI, name, source, request },
            hear,
          )) as python.Ran);
      if ("isFatal" in run && run.isFatal) interpreter.end();
      return run;
    } catch (error) {
      if (!(error instanceof Late)) throw error;
      this.#lingering.push(new Promise((resolve) => setTimeout(resolve, LINGERS_MS)));
      const { milliseconds } = request;
      return { ending: "out_of_time", output, files: [], errors: "", milliseconds };
    } finally {
      clearTimeout(timer);
    }
  }

  stop() {
    this.isStopped = true;
    this.#busy?.end();
  }

  async #call<Order, Reply>(
    remote: Remote<Order, Reply, News>,
    order: Order,
    hear?: (news: News) => void,
  ) {
    if (this.isStopped) throw new Ended();
    this.#busy = remote;
    try {
      return await remote.call(order, (news) =>
        "tool" in news ? this.onDownload(news) : hear?.(news),
      );
    } finally {
      this.#busy = undefined;
    }
  }
}
