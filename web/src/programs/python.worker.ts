// Checks and runs Python.

import type { PyodideAPI } from "pyodide";
import { serve } from "../remote";
import { Capture } from "./capture";
import { provide } from "./download";
import type { News, Request, Run } from "./protocol";
import runner from "./runner.py?raw";

/** With no request, only the syntax is checked, and the reply is Python's complaint if any. */
export type Order = { site: string; name: string; source: string; request?: Request };
/** After a fatal error, this worker is of no more use. */
export type Ran = Run & { isFatal: boolean };

const SIGINT = 2;
/** Python asks for signals far more often than the clock is worth reading. */
const POLLS_PER_LOOK = 64;

let python: PyodideAPI | undefined;

/** A program can reach this worker's JavaScript, but not the network or the kept tools through it. */
function shutDoors() {
  const doors = ["fetch", "XMLHttpRequest", "WebSocket", "WebTransport", "EventSource", "Worker"];
  for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    for (const door of [...doors, "caches", "indexedDB"]) Reflect.deleteProperty(owner, door);
  }
}

async function load(site: string, tell: (news: News) => void): Promise<PyodideAPI> {
  const folder = await provide("python", site, tell);
  const { loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.js`);
  const core = await import(/* @vite-ignore */ `${folder}pyodide.asm.js`);
  const loaded: PyodideAPI = await new Promise((resolve, reject) => {
    // Pyodide only logs a download that fails, and then waits for ever.
    const fetchFile = fetch;
    globalThis.fetch = (file) => new Promise((deliver) => fetchFile(file).then(deliver, reject));
    const options = { indexURL: folder, createPyodideModule: core.default, jsglobals: {} };
    loadPyodide(options).then(resolve, reject);
  });
  loaded.runPython(runner);
  shutDoors();
  return loaded;
}

/** Interrupts a run that is late or floods, which spares the seconds of starting a new Python. */
function watch(python: PyodideAPI, capture: Capture) {
  const writer = (take: (bytes: Uint8Array) => void) => ({
    write(bytes: Uint8Array) {
      take(bytes);
      return bytes.length;
    },
  });
  python.setStdout(writer((bytes) => capture.print(bytes)));
  python.setStderr(writer((bytes) => capture.complain(bytes)));
  let [polls, isSent] = [0, false];
  const signal = {
    get 0() {
      if (isSent || ++polls % POLLS_PER_LOOK) return 0;
      isSent = capture.isFlooded || capture.isLate;
      return isSent ? SIGINT : 0;
    },
    set 0(_) {},
  };
  python.setInterruptBuffer(signal as unknown as Uint8Array);
}

function run(python: PyodideAPI, order: Order, request: Request, capture: Capture): Ran {
  python.globals.get("prepare")(JSON.stringify(request));
  watch(python, capture);
  try {
    const exited = python.globals.get("run")(order.name, order.source);
    python.setInterruptBuffer(undefined as unknown as Uint8Array);
    const files = JSON.parse(python.globals.get("files")());
    return { ...capture.finish({ exited }, files), isFatal: false };
  } catch (error) {
    const run = capture.finish(
      /call stack|recursion/i.test(`${error}`) ? "stack_overflow" : "aborted",
    );
    // As it dies, Pyodide prints its stack to the program's output.
    return {
      ...run,
      output: run.output.replace(/Stack \(most recent call first.*/s, ""),
      isFatal: true,
    };
  }
}

serve<Order, Ran | string, News>(async (order, tell) => {
  python ??= await load(order.site, tell);
  const complaint = python.globals.get("syntax_error")(order.name, order.source);
  const { request } = order;
  return request ? run(python, order, request, new Capture(request, tell)) : complaint;
});
