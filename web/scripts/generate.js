// Writes generated/: the library as WebAssembly, its messages as TypeScript, the tools and licences.

import { execFileSync } from "node:child_process";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { instantiate } from "../src/solver/wasm.js";
import { writeLicences } from "./licences.js";
import { writeTools } from "./tools.js";

/** @typedef {{ name: string, gaps: string[], text: { en: string, zh: string } }} Template */

const TARGET = "wasm32-unknown-unknown";
const MOST_COMPRESSED_BYTES = 1.5e6;
/** A sentence that names a flag or a command, neither of which the page has. */
const COMMAND_TALK = /[ -~]{0,60}(?: --[a-z]{2}|--[a-z]+ [a-z]|`pourpath )[ -~]{0,30}/;

/** @param {string[]} words */
function cargo(...words) {
  const stdio = /** @type {const} */ (["ignore", "pipe", "inherit"]);
  return execFileSync("cargo", [...words, "--locked"], {
    stdio: [...stdio],
    maxBuffer: 1 << 28,
  }).toString();
}

async function buildSolver() {
  const words = ["--lib", "--target", TARGET, "--profile", "web"];
  const news = cargo("build", ...words, "--message-format=json-render-diagnostics");
  const files = news
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? []);
  const bytes = await readFile(files.findLast((file) => file.endsWith(".wasm")));
  const compressed = gzipSync(bytes, { level: 9 });
  if (compressed.length > MOST_COMPRESSED_BYTES)
    throw new Error(`the solver has ${compressed.length} bytes compressed, which is over 1.5 MB`);
  const talk = bytes.toString("latin1").match(COMMAND_TALK);
  if (talk) throw new Error(`this message needs a form for the page: ${talk[0]}`);
  await writeFile("generated/solver.wasm.bin", compressed);
  return instantiate(new WebAssembly.Module(bytes), { isStopped: () => false, onProgress() {} });
}

/** A message that the page lacks fails the type check, and one that it does not use fails here. @param {Template[]} templates */
async function writeMessages(templates) {
  const files = (await readdir("src", { recursive: true })).filter((file) => /\.tsx?$/.test(file));
  const code = (await Promise.all(files.map((file) => readFile(`src/${file}`, "utf8")))).join();
  const lines = templates.map(({ name, gaps, text }) => {
    const camel = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    if (!new RegExp(`say\\.${camel}\\b`).test(code))
      throw new Error(`the message ${name} is unused`);
    const [en, zh] = [text.en, text.zh].map((it) =>
      it.replace(/[`\\$]/g, "\\$&").replaceAll("{", "${"),
    );
    const parameters = gaps.map((gap) => `${gap}: string | number`).join(", ");
    return `export const ${camel} = (${parameters}) => local({ en: \`${en}\`, zh: \`${zh}\` });\n`;
  });
  await writeFile("generated/messages.ts", [
    'import { local } from "../src/settings";\n',
    ...lines,
  ]);
}

function bundledCrates() {
  const tree = cargo("tree", "--target", TARGET, "--edges=normal,no-proc-macro", "--prefix=none");
  /** @type {{ packages: Parameters<typeof writeLicences>[0] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", TARGET),
  );
  return packages.filter(({ name, version }) => tree.includes(`\n${name} v${version}`));
}

await mkdir("generated/public", { recursive: true });
const solver = await buildSolver();
const { messages, problems, kinds } = solver.call("catalogue", null).ok;
await writeMessages(messages);
await writeFile("generated/problems.json", JSON.stringify(problems));
await writeFile("generated/kinds.json", JSON.stringify(kinds));
const order = { kind: "zip", rows: "6", cols: "6", levels: ["medium"], symmetric: "off" };
const firstPuzzle = solver.call("makePuzzle", { ...order, seed: 1 }).ok.en;
await writeFile("generated/puzzle.txt", firstPuzzle);
await writeTools();
await writeLicences(bundledCrates());
