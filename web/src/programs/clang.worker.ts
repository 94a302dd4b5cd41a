// Compiles C and C++ to WebAssembly.

import type { Command } from "@yowasp/clang";
import { serve } from "../remote";
import { provide } from "./download";
import type { Build, News } from "./protocol";

export type Order = { site: string; build: Build };
export type Compiled = { module?: WebAssembly.Module; diagnostics: string };

const FLAGS = [
  "-fno-color-diagnostics",
  "-idirafter.",
  // An object file would spell out the zeros of every array, which takes minutes for a large one.
  "-flto",
  // GCC too keeps a loop that never ends.
  "-fno-finite-loops",
  // Pruning would leave out a loop of one block.
  ...["type=2", "trace-pc", "no-prune"].flatMap((it) => ["-Xclang", `-fsanitize-coverage-${it}`]),
  ...["-include", "pourpath-poll.h"],
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-lwasi-emulated-process-clocks",
  "-lc-printscan-long-double",
  // A stack that overflows then runs off the start of the memory, not into the program's data.
  `-Wl,--stack-first,-z,stack-size=${64 << 20},--max-memory=${512 << 20}`,
  "-Wl,--allow-undefined-file=imports.txt,--strip-all",
];
/** What the libraries lack, and wasi.worker.ts provides. */
const IMPORTS = "pourpath_poll\nsystem\n__cxa_allocate_exception\n__cxa_throw\n__cxa_rethrow\n";

/** Every block calls this, so that a late run can be ended without ending its worker. */
const POLL = `#ifdef __cplusplus
extern "C" {
#endif
void pourpath_poll(void);
__attribute__((weak)) void __sanitizer_cov_trace_pc(void) {
  static unsigned blocks;
  if (++blocks % 65536 == 0) pourpath_poll();
}
#ifdef __cplusplus
}
#endif
`;

/** The library has dropped this too. It must be both C and C++, by any standard. */
const GETS = `#include <stdio.h>
#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) char *gets(char *line) {
  char *end = line;
  int letter;
  while ((letter = getchar()) != EOF && letter != '\\n') *end++ = (char)letter;
  if (letter == EOF && end == line) return 0;
  *end = 0;
  return line;
}
`;

type Folder = { [name: string]: Folder | string };
type Clang = { runClang: Command; Exit: typeof Error };

let clang: Clang | undefined;

async function load(site: string, tell: (news: News) => void) {
  const folder = await provide("clang", site, tell);
  const loaded: Clang = await import(/* @vite-ignore */ `${folder}bundle.js`);
  await loaded.runClang(null as never, {}, { fetchProgress() {} });
  return loaded;
}

function folder(files: Build["files"]) {
  const root: Folder = { "imports.txt": IMPORTS, "pourpath-poll.h": POLL };
  for (const [path, text] of files) {
    const names = path.split("/");
    let parent = root;
    for (const name of names.slice(0, -1)) {
      parent[name] ??= {};
      parent = parent[name] as Folder;
    }
    parent[names.at(-1) ?? path] = text;
  }
  return root;
}

serve<Order, Compiled, News>(async ({ site, build }, tell) => {
  clang ??= await load(site, tell);
  const { runClang, Exit } = clang;
  const compiler = build.language === "c" ? "clang" : "clang++";
  const usesGets = build.files.some(([, text]) => /\bgets\b/.test(text));
  const extra: [string, string][] = usesGets ? [[`pourpath-gets.${build.language}`, GETS]] : [];
  const sources = [build.files[0], ...extra].map(([name]) => name);
  const command = [compiler, ...sources, ...build.flags, ...FLAGS, "-o", "program"];
  const decoder = new TextDecoder();
  let diagnostics = "";
  const stderr = (bytes: Uint8Array | null) => {
    if (bytes) diagnostics += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await runClang(command, folder([...build.files, ...extra]), { stderr });
    return { module: await WebAssembly.compile(made?.program as BufferSource), diagnostics };
  } catch (error) {
    if (error instanceof Exit) return { diagnostics };
    throw error;
  }
});
