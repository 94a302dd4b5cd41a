// The page gives each program the command's verdict, or else says that it cannot judge it.

import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { button, expect, listing, openFile, test } from "./fixtures";

const COMMAND = process.env.POURPATH ?? "../target/debug/pourpath";
const read = (path: string) => readFileSync(`../tests/${path}`, "utf8");

type Program = { file: string; source: string; problem: string; verdicts: string; page: string };

function programs(): Program[] {
  const rows = read("programs/expected.tsv").trim().split("\n").slice(1);
  const listed = rows.map((row) => {
    const [file = "", problem = "", verdicts = "", page = ""] = row.split("\t");
    return { file, source: read(`programs/${file}`), problem, verdicts, page };
  });
  const faults = { stale_marks: "WA", reopens: "WA", crash: "RTE", flood: "OLE", no_parity: "TLE" };
  const planted = Object.entries(faults).map(([fault, verdicts]) => {
    const source = `#define FAULT ${fault}\n${read("judge/planted.c")}`;
    return { file: `${fault}.c`, source, problem: "hdu1010", verdicts, page: "judges" };
  });
  return [...listed, ...planted];
}

async function byCommand({ file, source, problem }: Program) {
  const folder = mkdtempSync(join(tmpdir(), "parity"));
  writeFileSync(join(folder, file), source);
  const words = ["test", problem, join(folder, file), "--json", "--no-save", "--no-line"];
  const report = await json(spawn(COMMAND, words).stdout);
  rmSync(folder, { recursive: true });
  return report as { verdict: string; line: number | null; message?: string; input: string };
}

/** The verdict's badge, which is empty if there is none. */
async function byPage(page: Page, { file, source, problem }: Program) {
  await page.getByLabel("Problem").selectOption(problem);
  await openFile(page, file, source);
  await expect(page.locator(".answer > .verdict")).toBeHidden();
  await button(page, "Find my bug").click();
  return page.locator(".answer > .verdict .badge").innerText({ timeout: 400_000 });
}

/** The search for the faulty line has its own tests. */
async function stopSearch(page: Page) {
  await page.evaluate(() => document.querySelector<HTMLElement>(".working button")?.click());
  await expect(page.locator(".answer")).toHaveAttribute("aria-busy", "false");
}

test("the page and the command agree on every dialect and fault", async ({ page }) => {
  test.setTimeout(1_800_000);
  await page.goto("");
  for (const program of programs().filter((it) => it.file.match(process.env.ONLY ?? ""))) {
    await test.step(program.file, async () => {
      const [native, verdict] = await Promise.all([byCommand(program), byPage(page, program)]);
      const allowed = program.verdicts.split(" ");
      expect.soft(allowed, program.file).toContain(native.verdict);
      const said = `${program.file}: ${await page.locator(".answer").innerText()}`;
      expect.soft(program.page === "declines" ? [""] : allowed, said).toContain(verdict);
      if (!verdict) expect.soft(said).toContain("cannot be judged here");
      if (native.line) expect.soft(said).toContain(`line ${native.line}`);
      if (native.message?.includes("hangs")) {
        expect.soft(said).toContain("hangs");
        await expect.soft(listing(page, "Input")).toHaveText(native.input);
      }
      await stopSearch(page);
    });
  }
});
