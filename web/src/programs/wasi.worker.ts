// Runs a compiled program.

import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { serve } from "../remote";
import { Capture } from "./capture";
import type { Ending, News, Request, Run, TextFile } from "./protocol";

export type Order = { module: WebAssembly.Module; request: Request };

/** An abort with this much memory is taken for an allocation that failed. */
const NEARLY_FULL = 300 << 20;

/** A C++ exception ends the program, since this compiler cannot catch one. */
class Thrown extends Error {}

/** Output that is no terminal, so that the C library buffers it as it does on a judge. */
class Pipe extends ConsoleStdout {
  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }
}

function raise(): never {
  throw new Thrown();
}

const file = (text: string) => new File(new TextEncoder().encode(text));

function textFiles(folder: PreopenDirectory) {
  const read = ([name, node]: [string, Inode]): TextFile[] =>
    node instanceof File ? [[name, new TextDecoder().decode(node.data)]] : [];
  return [...folder.dir.contents].flatMap(read);
}

/** Browsers tell traps apart only by their wording. */
function crash(error: unknown, errors: string, memory: number): Ending {
  const words = String(error);
  if (/call stack|recursion/i.test(words)) return "stack_overflow";
  if (/by zero|unrepresentable|integer overflow/i.test(words)) return "division_by_zero";
  if (/out of bounds|signature|null/i.test(words)) return "bad_address";
  if (memory > NEARLY_FULL || error instanceof RangeError) return "out_of_memory";
  if (error instanceof Thrown) return "threw";
  return errors ? "aborted" : "illegal_instruction";
}

serve<Order, Run, News>(({ module, request }, tell) => {
  const given = request.files.map(([name, text]): [string, Inode] => [name, file(text)]);
  const devices = new Directory([["stdin", file(request.input)]]);
  const folder = new PreopenDirectory(".", new Map([["dev", devices], ...given]));
  const poll = () => {
    if (capture.isFlooded || capture.isLate) throw new Error("stopped");
  };
  const print = (bytes: Uint8Array) => {
    capture.print(bytes);
    poll();
  };
  const complain = (bytes: Uint8Array) => capture.complain(bytes);
  const streams = [new OpenFile(file(request.input)), new Pipe(print), new Pipe(complain), folder];
  const variables = request.variables.map((pair) => pair.join("="));
  const system = new WASI(["program", ...request.arguments], variables, streams, { debug: false });
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: system.wasiImport,
    env: {
      pourpath_poll: poll,
      system: () => -1,
      __cxa_allocate_exception: raise,
      __cxa_throw: raise,
      __cxa_rethrow: raise,
    },
  });
  const exports = instance.exports as { memory: WebAssembly.Memory; _start(): void };
  const capture = new Capture(request, tell);
  try {
    return capture.finish({ exited: system.start({ exports }) }, textFiles(folder));
  } catch (error) {
    const ending = crash(error, capture.errors, exports.memory.buffer.byteLength);
    return capture.finish(ending, textFiles(folder));
  }
});
