// Measures the built site in Chromium: its sizes, its solver beside the command, and a whole test.
// Usage: npm run bench -- sizes speed test, after `cargo build --release` and `npm run build`.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser.js";
import { serveSite } from "../tests/server.js";

const COMMAND = process.env.POURPATH ?? "../target/release/pourpath";
const REPEATS = 3;

/** From corner to corner, with one cell in `period` a wall. @param {number} side @param {number} period */
function board(side, period) {
  let seed = 1;
  const cell = (/** @type {number} */ row, /** @type {number} */ col) => {
    seed = (seed * 48271) % 2147483647;
    const distance = Math.min(row + col, 2 * side - 2 - row - col);
    return distance === 0 ? "SD"[Math.sign(row)] : distance > 2 && seed % period === 0 ? "X" : ".";
  };
  const line = Array.from({ length: side }, (_, at) => at);
  return line.map((row) => line.map((col) => cell(row, col)).join("")).join("\n");
}

const OFF = { anyStart: "off", anyEnd: "off", loop: "off", cover: "off", tap: "off", drain: "off" };
const MAZE = { ...OFF, length: "any", steps: "", walks: "", seed: "" };
const POUR = { ...OFF, amount: "", shares: "", reach: [], cost: "moves" };

/** The same job as the command's words and input, and as the page's request. */
const JOBS = [
  [
    "Count the walks on an open 16x16",
    "maze - --count",
    "maze",
    { ...MAZE, question: "count", board: board(16, Infinity) },
  ],
  [
    "Count them by length on 13x13",
    "maze - --by-length",
    "maze",
    { ...MAZE, question: "count", length: "each", board: board(13, Infinity) },
  ],
  [
    "The longest walk on 36x36",
    "maze - --longest",
    "maze",
    { ...MAZE, question: "longest", board: board(36, 6) },
  ],
  [
    "600,000 steps on 1000x1000",
    "maze - --steps 600000",
    "maze",
    { ...MAZE, question: "steps", steps: "600000", board: board(1000, 8) },
  ],
  [
    "Explore five vessels",
    "pour 301 131 97 79 61 --explore",
    "pour",
    {
      ...POUR,
      goal: "explore",
      capacities: ["301", "131", "97", "79", "61"],
      start: ["301", "", "", "", ""],
    },
  ],
];

/** @param {RegExp} pattern */
function assets(pattern) {
  return readdirSync("dist/assets")
    .filter((name) => pattern.test(name))
    .map((name) => `assets/${name}`);
}

function sizes() {
  const read = (/** @type {RegExp} */ pattern) =>
    Buffer.concat(assets(pattern).map((name) => readFileSync(`dist/${name}`)));
  const [solver, page] = [read(/\.bin$/), read(/\.(js|css)$/)];
  console.log(`solver: ${gunzipSync(solver).length} bytes, ${solver.length} compressed`);
  console.log(`page: ${page.length} bytes, ${gzipSync(page).length} compressed`);
  console.log(readFileSync("generated/tools.json", "utf8"));
}

/** @param {() => unknown} work */
async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** @param {() => Promise<number>} timed */
async function best(timed) {
  const times = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) times.push(await timed());
  return Math.min(...times);
}

/** Each time in a new worker, as the command is a new process. @param {import("@playwright/test").Page} page */
async function speed(page) {
  const [[wasm = ""], [script = ""]] = [assets(/\.bin$/), assets(/^solver\.worker/)];
  for (const [title, words, name, request] of JOBS) {
    const input = /** @type {{ board?: string }} */ (request).board;
    const native = await best(() =>
      seconds(() => execFileSync(COMMAND, `${words} --threads 1`.split(" "), { input })),
    );
    const inPage = () =>
      page.evaluate(
        async ({ wasm, script, name, request }) => {
          const stream = (await fetch(wasm)).body?.pipeThrough(new DecompressionStream("gzip"));
          const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
          const began = performance.now();
          const worker = new Worker(script, { type: "module" });
          const token = URL.createObjectURL(new Blob());
          worker.postMessage({ module, name, request, token, control: token });
          const letter = await new Promise((resolve) => {
            worker.onmessage = ({ data }) => "news" in data || resolve(data);
          });
          worker.terminate();
          if (letter.reply?.ok?.en.answer !== "yes") throw new Error(JSON.stringify(letter));
          return (performance.now() - began) / 1000;
        },
        { wasm, script, name, request },
      );
    const browser = await best(inPage);
    console.log(
      `| ${title} | ${native.toFixed(2)} s | ${browser.toFixed(2)} s | ${(browser / native).toFixed(1)} |`,
    );
  }
}

/** @param {import("@playwright/test").Page} page */
async function test(page) {
  for (const language of ["C++", "C++", "C", "Python", "Python"]) {
    await page.getByRole("radio", { name: language, exact: true }).check();
    const time = await seconds(async () => {
      await page.getByRole("button", { name: "Find my bug" }).click();
      await page.locator("[aria-busy=false] .badge", { hasText: "WA" }).waitFor({ timeout: 0 });
    });
    console.log(`the example in ${language}: ${time.toFixed(1)} s`);
  }
}

const parts = Object.entries({ sizes, speed, test });
const wanted = process.argv.slice(2);
const [site, browser] = [await serveSite(), await chromium.launch(launchOptions)];
const page = await browser.newPage({ locale: "en-US" });
await page.goto(site.address);
for (const [name, part] of parts) if (!wanted.length || wanted.includes(name)) await part(page);
await browser.close();
site.close();
