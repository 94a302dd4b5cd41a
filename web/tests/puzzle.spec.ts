// Playing, making and printing puzzles.

import type { Page } from "@playwright/test";
import { boardText, link, play } from "./boards";
import { button, centre, choose, copyLink, drag, expect, paste, test } from "./fixtures";

const ZIP = "1 . . 2\n. . . .\n. . . .\n4 . . 3";
const verdict = (page: Page) => page.locator(".stage .verdict");
const own = (page: Page, part: string) => page.locator(`.drawing.own ${part}`);
/** How many steps or crosses the player has drawn. */
const count = (page: Page, part: string) =>
  expect.poll(async () => ((await own(page, part).getAttribute("d")) ?? "").split("M").length - 1);

async function press(page: Page, keys: string) {
  for (const key of keys.split(" "))
    await page.getByRole("application").press(key.replace(/Up|Down|Left|Right/, "Arrow$&"));
}

test("a Zip is drawn in pieces, from its last and its middle numbers", async ({ page }) => {
  await play(page, "zip", "1 . .\n3 2 .\n. . 4");
  await drag(page, [2, 2], [2, 0]);
  await drag(page, [1, 1], [1, 2], [0, 2]);
  await drag(page, [1, 1], [1, 0]);
  await count(page, ".line").toBe(5);
  await expect(page.getByRole("alert")).toBeHidden();
  await drag(page, [0, 0], [1, 0]);
  await expect(page.getByRole("alert")).toContainText("from 1 straight to 3");
  await button(page, "Undo").click();
  // A stroke that runs on along another piece leaves that alone.
  await drag(page, [0, 0], [0, 2], [1, 2]);
  await drag(page, [2, 0], [1, 0]);
  await expect(verdict(page)).toHaveText("Solved!");
  await page.reload();
  await expect(verdict(page)).toHaveText("Solved!");
});

test("a loop is drawn in pieces, crossed, erased and undone by whole strokes", async ({ page }) => {
  await play(page, "loop", "....\n....\n....");
  await drag(page, [2, 1], [2, 0], [0, 0], [0, 3]);
  await drag(page, [1, 1], [1, 2], [2, 2], [2, 3], [2, 2]);
  await count(page, ".line").toBe(8);
  await page.mouse.click(...(await centre(page, 0.5, 1)));
  await count(page, ".crosses").toBe(1);
  await drag(page, [0, 3], [0, 1]);
  await count(page, ".line").toBe(6);
  await button(page, "Undo").click();
  await count(page, ".line").toBe(8);
  await button(page, "Redo").click();
  await drag(page, [2, 2], [2, 3], [0, 3], [0, 1]);
  await drag(page, [1, 1], [2, 1]);
  await expect(verdict(page)).toHaveText("Solved!");
  await expect(page.getByRole("link", { name: "puzz.link" })).toHaveAttribute("href", /4\/3\/000$/);
});

test("a fill puzzle is played with keys, from its far end", async ({ page }) => {
  await play(page, "fill", "S..\n...");
  await press(page, "Down Shift+Right Shift+Up x Right Backspace");
  await count(page, ".line").toBe(1);
  await press(page, "x Down Shift+Right Shift+Down Up Left Left Shift+Right");
  await count(page, ".crosses").toBe(1);
  await press(page, "Down Shift+Right");
  await expect(verdict(page)).toHaveText("Solved!");
});

test("a Numbrix is typed, and dragged up and down from its clues", async ({ page }) => {
  await play(page, "numbrix", ". . . .\n. 7 . .\n. . 11 .");
  await drag(page, [1, 1], [1, 0], [2, 0], [1, 0]);
  await expect(own(page, "text")).toHaveText(["8"]);
  await choose(page, "Count down");
  await drag(page, [1, 1], [1, 2], [1, 3], [0, 3], [0, 1]);
  await page.mouse.click(...(await centre(page, 2, 3)));
  await press(page, "1 2 Left Left 9");
  await expect(page.getByRole("alert")).toContainText("8 and 9 share no side");
  await press(page, "Backspace");
  await button(page, "1").click();
  await button(page, "0").click();
  await press(page, "Shift+Left");
  await drag(page, [0, 1], [0, 0]);
  await expect(verdict(page)).toHaveText("Solved!");
});

for (const [at, level] of ["Hard", "Medium", "Easy", "Hard"].entries()) {
  test(`hints solve a new puzzle of kind ${at + 1}, which is ${level}`, async ({ page }) => {
    await page.addInitScript("Math.random = () => 0.5");
    await page.goto(link("puzzle", { board: "1 2", rows: "6", cols: "7" }));
    await choose(page, level);
    if (at > 0) await page.getByRole("radio").nth(at).check();
    else await button(page, "New puzzle").click();
    await expect(page.locator(".board svg")).toHaveAttribute("viewBox", "0 0 7 6");
    await expect(page.locator(".answer .verdict")).toContainText(`It is ${level.toLowerCase()}`);
    const hint = page.locator(".stage .row .button").first();
    const [told, names] = [page.locator(".stage .note"), new Set<string>()];
    while (!(await verdict(page).isVisible())) {
      await hint.dispatchEvent("click");
      await expect(told.or(verdict(page)).first()).toBeVisible();
      if (!(await told.getByText("shaded cells").isVisible())) continue;
      names.add(await told.locator("b").innerText());
      await button(page, "Tell me more").click();
      await expect(told).toContainText("So ");
      await button(page, "Mark it").click();
      await expect(told).toBeHidden();
    }
    expect(names.has("Trial")).toBe(level === "Hard");
  });
}

test("a hint finds the first mistake, and the solution keeps the player's work", async ({
  page,
}) => {
  await play(page, "loop", "...\n...");
  await drag(page, [0, 0], [0, 1], [1, 1], [1, 2]);
  await button(page, "Hint").click();
  await expect(page.locator(".stage .note")).toContainText("A mistake");
  await button(page, "Tell me more").click();
  await expect(page.locator(".stage .note")).toContainText("r1c2-r2c2");
  await button(page, "Erase it").click();
  await count(page, ".line").toBe(2);
  await button(page, "Solution").click();
  await expect(page.locator(".stage .note")).toContainText("This is a solution");
  await expect(page.locator(".drawing.solution")).toBeVisible();
  await expect(verdict(page)).toBeHidden();
  await drag(page, [0, 0], [1, 0]);
  await button(page, "Back to my marks").click();
  await count(page, ".line").toBe(2);
});

test("a link and a print have the blank puzzle", async ({ page, browser }) => {
  await play(page, "zip", ZIP);
  await drag(page, [0, 0], [1, 0], [1, 1]);
  await expect(own(page, ".line")).toBeVisible();
  const friend = await browser.newPage();
  await friend.goto(await copyLink(page));
  await expect(friend.locator(".token.number")).toHaveCount(4);
  await count(friend, ".line").toBe(0);
  await friend.close();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board")).toBeVisible();
  await expect(own(page, ".line")).toBeHidden();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("an ambiguous puzzle shows both solutions", async ({ page }) => {
  await play(page, "loop", "....\n....\n....");
  const picture = page.getByRole("img", { name: "more than one solution" });
  const svg = decodeURIComponent((await picture.getAttribute("src")) ?? "");
  expect(svg.match(/stroke="#fb923c"/g)).toHaveLength(2);
});

test("a booklet is made, and a size too small for its level says so", async ({ page }) => {
  await page.goto(link("puzzle", { kind: "loop", rows: "3", cols: "3", count: "3" }));
  await button(page, "New puzzle").click();
  await expect(page.getByText("choose a larger size")).toBeVisible();
  await page.getByLabel("Rows").fill("8");
  await page.getByLabel("Columns").fill("8");
  await page.getByText("A booklet to print").click();
  await page.getByLabel("From easy to hard").check();
  await button(page, "Make the booklet").click();
  const captions = page.frameLocator("iframe").locator("figcaption");
  await expect(captions).toHaveText([/easy/, /medium/, /hard/, "1", "2", "3"]);
  await expect(button(page, "Print the booklet")).toBeVisible();
});

test("a puzzle of other marks is read once they are named", async ({ page }) => {
  await page.goto("#puzzle");
  await paste(await boardText(page), "1 -1\n2 -1");
  await expect(page.getByRole("alert")).toContainText('-1 under "Floor marks"');
  await page.getByLabel("Floor marks").fill("-1");
  await expect(page.locator(".answer .verdict")).toHaveClass(/yes/);
  await page.getByRole("radio").nth(2).check();
  await paste(await boardText(page), "A -1 #\nE -1 #");
  await page.getByLabel("Start mark").fill("A");
  await page.getByLabel("Door mark").fill("E");
  await expect(page.locator(".answer .verdict")).toHaveClass(/yes/);
  await paste(await boardText(page), "A -1\n-1 -1");
  await expect(page.getByRole("alert")).toContainText('no cell is marked "E"');
  await button(page, "New puzzle").click();
  await expect(page.getByLabel("Door mark")).toHaveValue("");
  await expect(page.locator(".answer .verdict")).toHaveClass(/yes/);
});
