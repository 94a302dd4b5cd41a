// The ways in which work could be lost. phone.spec.ts has those of fingers.

import type { Locator, Page } from "@playwright/test";
import { begin, boardText, expectBoard, link, open } from "./boards";
import { button, choose, drag, expect, listing, openFile, paste, test } from "./fixtures";

const labelled = (label: string) => async (page: Page) => page.getByLabel(label);

/** For each screen: a field, the control that edits it, and two things to put there. */
const SCREENS = {
  test: ["cpp", labelled("Your program"), "int mine;", "int theirs;"],
  maze: ["board", boardText, "S..D", "S.X.D"],
  pour: ["capacities", labelled("Capacity, vessel 1"), "12", "14"],
  puzzle: ["board", boardText, "1 . 2", "1 . . 2"],
  judge: ["input", labelled("The judge's input"), "1 2 3", "4 5 6"],
} as const;

const isInput = (control: Locator) => control.evaluate((it) => it.tagName === "INPUT");

for (const [screen, [field, find, mine, theirs]] of Object.entries(SCREENS)) {
  const enter = async (page: Page, text: string) => {
    const control = await find(page);
    await ((await isInput(control)) ? control.fill(text) : paste(control, text));
  };
  const expectShown = (page: Page, text: string) =>
    expect(async () => {
      const control = await find(page);
      const shown = (await isInput(control)) ? control.inputValue() : control.textContent();
      expect(await shown).toBe(text);
    }).toPass({ timeout: 60_000 });

  test(`${screen}: a second tab does not overwrite the first`, async ({ page, context }) => {
    await page.goto(`#${screen}`);
    await enter(page, mine);
    const second = await context.newPage();
    await second.goto(`#${screen}`);
    await expectShown(second, mine);
    await enter(second, theirs);
    await expect(page.getByRole("option", { name: "changed" })).toHaveCount(2);
    await page.reload();
    await expectShown(page, mine);
    await page.close();
    await second.close();

    const later = await context.newPage();
    await later.goto(`#${screen}`);
    await expectShown(later, theirs);
    await later.getByRole("combobox", { name: "Draft" }).selectOption({ index: 1 });
    await expectShown(later, mine);
  });

  if (screen === "test") continue;
  test(`${screen}: a link opens beside one's own work`, async ({ page }) => {
    await page.goto(`#${screen}`);
    await enter(page, mine);
    await page.goto(link(screen, { [field]: theirs }));
    await expectShown(page, theirs);
    await page.reload();
    await expectShown(page, theirs);
    await button(page, "Back to my work").click();
    await expectShown(page, mine);
  });
}

test("no link brings a program", async ({ page }) => {
  await page.goto(link("test", { problem: "hdu1495", cpp: "int theirs;" }));
  await expect(page.getByLabel("Problem")).toHaveValue("hdu1495");
  await expect(page.getByLabel("Your program")).toContainText("#include");
});

test("a size counts once it is typed, and shrinking keeps both ends", async ({ page }) => {
  await begin(page, "..X.\n..SD\nX...", "Shortest");
  await expect(page.getByLabel("Columns")).toHaveValue("4");
  await page.getByLabel("Columns").clear();
  await page.getByLabel("Columns").pressSequentially("20");
  await page.keyboard.press("Enter");
  await expectBoard(page, ["..X.", "..SD", "X..."].map((row) => row.padEnd(20, ".")).join(""));
  await page.getByLabel("Columns").fill("2");
  await page.getByLabel("Columns").blur();
  await expectBoard(page, ".D\n.S\nX.");
  for (const _ of [20, 4]) await button(page, "Undo").click();
  await expectBoard(page, "..X.\n..SD\nX...");
});

test("a board whose text has a typo is not drawn on", async ({ page }) => {
  await begin(page, open(3), "Count");
  await expect(page.getByRole("status")).toContainText("12 walks");
  await paste(await boardText(page), "S...\n.?\n...D");
  await expect(page.getByText("the last board that could be read")).toBeVisible();
  await drag(page, [1, 1]);
  await page.getByRole("application").press("x");
  await expectBoard(page, "S...\n.?\n...D");
});

test("whatever replaces a program is undone and redone, after a reload too", async ({ page }) => {
  await page.goto("");
  const program = page.getByLabel("Your program");
  await paste(program, "int mine");
  await program.pressSequentially(" = 1;");
  await button(page, "Example").click();
  await button(page, "Clear").click();
  await openFile(page, "other.cpp", "int other;");
  await expect(program).toHaveText("int other;");
  await page.reload();
  for (const _ of ["file", "clear", "example"]) await button(page, "Undo").click();
  await expect(program).toHaveText("int mine = 1;");
  await page.keyboard.press("Control+z");
  await expect(program).toHaveText("int mine");
  await page.keyboard.press("Control+y");
  await button(page, "Redo").click();
  await expect(program).toContainText("#include");
});

test("a sample or an example is undone", async ({ page }) => {
  await page.goto("#judge");
  await paste(page.getByLabel("The judge's input"), "1 2 3");
  await button(page, "Sample").click();
  await button(page, "Undo").click();
  await expect(page.getByLabel("The judge's input")).toHaveText("1 2 3");
  await page.goto("#pour");
  await page.getByLabel("Capacity, vessel 1").fill("12");
  await button(page, "4 from 3 and 5").click();
  await button(page, "Undo").click();
  await expect(page.getByLabel("Capacity, vessel 1")).toHaveValue("12");
});

test("a kind keeps one's own puzzle, and a new puzzle is undone with its walk", async ({
  page,
}) => {
  await page.goto("#puzzle");
  await paste(await boardText(page), "1 2 .\n. . .\n7 . 9");
  await choose(page, "Numbrix");
  await expect(page.locator(".task h2")).toHaveText("Numbrix");
  await expect(page.locator(".token.number")).toHaveCount(4);
  await drag(page, [0, 1], [0, 2], [1, 2], [1, 0], [2, 0], [2, 1]);
  await button(page, "New puzzle").click();
  await expect(page.locator(".board svg")).toHaveAttribute("viewBox", "0 0 6 6");
  await button(page, "Undo").click();
  await expectBoard(page, "1 2 .\n. . .\n7 . 9");
  await expect(page.locator(".stage .verdict")).toHaveText("Solved!");
});

test("a full storage is told, and older work never passes for the latest", async ({ page }) => {
  await page.goto("");
  await paste(page.getByLabel("Your program"), "int older;");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await paste(page.getByLabel("Your program"), "int newer_and_longer;");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  const asked: string[] = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
  await expect(page.getByLabel("Your program")).toHaveText("int newer_and_longer;");

  const second = await page.context().newPage();
  await second.goto("");
  await expect(second.getByRole("alert")).toContainText("an earlier version");
  await second.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a draft is deleted, and all work is cleared in every tab, after asking", async ({ page }) => {
  await begin(page, "S.X.D", "Count");
  await page.goto(link("maze", { board: "S..D" }));
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete this draft").click();
  await expectBoard(page, "S.X.D");
  await expect(button(page, "Delete this draft")).toBeHidden();

  const second = await page.context().newPage();
  await second.goto("");
  await paste(second.getByLabel("Your program"), "int secret;");
  await second.reload();
  await page.evaluate(() => localStorage.setItem("another site's", "kept"));
  page.once("dialog", (dialog) => dialog.dismiss());
  await button(page, "Clear all my work").click();
  await expectBoard(page, "S.X.D");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Clear all my work").click();
  await expect(page.getByRole("status")).toContainText("39 steps");
  await expect(second.getByLabel("Your program")).toContainText("#include");
  for (const tab of [page, second]) {
    await expect(button(tab, "Undo")).toBeDisabled();
    const stored = await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    expect(stored).not.toMatch(/secret|S\.X\.D/);
    expect(stored).toContain("kept");
  }
});

test("the storage of the first release opens whole", async ({ page }) => {
  const jugs = { capacities: "3,5", start: "0,0", tap: "on", drain: "on", goal: "measure" };
  const pour = { ...jugs, amount: "4", shares: "2", reach: "4,4,", cost: "moves" };
  const board = "1 2 .\n. . .\n3 . 4";
  const stored = {
    settings: { language: "en", theme: "dark" },
    test: { problem: "hdu1495", language: "python", cpp: "int a;", c: "int b;", python: "pass" },
    handout: { number: "2" },
    maze: { board: "S..\n..D", question: "count" },
    pour: { ...pour, mode: "hand" },
    poured: { puzzle: JSON.stringify(pour), moves: ">1 1>0" },
    puzzle: { kind: "zip", rows: "6", cols: "6", board },
    played: { board, walk: "0,1,2,5,4,3,6,7,8" },
    judge: { problem: "hdu1495", input: "4 1 3", view: "answers" },
  };
  await page.goto("licences.txt");
  await page.evaluate((stored) => {
    for (const [key, fields] of Object.entries(stored))
      localStorage.setItem(`pourpath/1/${key}`, JSON.stringify(fields));
  }, stored);
  await page.goto("");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Your program")).toHaveText("pass");
  await choose(page, "Other");
  await expect(listing(page, "Test file 3")).toBeVisible();
  await page.goto("#maze");
  await expect(page.getByRole("status")).toContainText("4 walks");
  await page.goto("#pour");
  await expect(page.locator(".spot b")).toHaveText(["3", "2"]);
  await page.goto("#puzzle");
  await expect(page.locator(".stage .verdict")).toHaveText("Solved!");
  await page.goto("#judge");
  await expect(listing(page, "Output")).toHaveText("3");
});

test("the first release's play opens on its own first puzzle, and in a Numbrix", async ({
  page,
}) => {
  const store = (key: string, fields: object) =>
    page.evaluate(
      ([key, text]) => localStorage.setItem(`pourpath/1/${key}`, `${text}`),
      [key, JSON.stringify(fields)],
    );
  const board = "1 . .\n. . .\n. . 2";
  await page.goto("licences.txt");
  await store("played", { board, walk: "0,1,2,5,4,3,6" });
  await page.goto("#puzzle");
  await expect(page.locator(".token.number")).toHaveCount(2);
  await drag(page, [2, 2], [2, 0]);
  await expect(page.locator(".stage .verdict")).toHaveText("Solved!");

  await page.goto("licences.txt");
  await page.evaluate(() => [localStorage, sessionStorage].map((it) => it.clear()));
  await store("puzzle", { kind: "numbrix", board: ". . .\n. 5 ." });
  await store("played", { board: ". . .\n. 5 .", walk: "0,1,2,5,4" });
  await page.goto("#puzzle");
  await expect(page.locator(".drawing.own text")).toHaveText(["1", "2", "3", "4"]);
});
