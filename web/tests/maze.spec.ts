import { begin, beginLongSearch, expectBoard, open } from "./boards";
import { button, choose, copyLink, drag, expect, test } from "./fixtures";

test("the example has its walk, and a no is shown on the board", async ({ page }) => {
  await page.goto("#maze");
  await expect(page.getByRole("status")).toContainText("exactly 39 steps");
  await button(page, "One step back").click();
  await expect(page.locator(".player")).toContainText("38 / 39");
  await page.getByLabel("Steps", { exact: true }).fill("30");
  await expect(page.getByRole("status")).toContainText("chessboard colour");
  await expect(page.locator(".board .chequer")).toBeVisible();
  await choose(page, "All lengths");
  await expect(page.getByRole("status")).toContainText("15-41");
  await expect(page.locator(".answer img")).toBeVisible();
  await choose(page, "What pruning saves");
  await expect(page.getByRole("row", { name: "+ parity" }).getByRole("cell").nth(1)).toHaveText(
    "0",
  );
});

test("a board is drawn with mouse and keys, undone, kept and sent", async ({ page, browser }) => {
  await begin(page, open(3), "Count");
  const answer = page.getByRole("status");
  await expect(answer).toContainText("12 walks");
  await drag(page, [1, 0], [1, 2]);
  await expect(page.locator(".board .out_of_reach")).toBeVisible();
  await button(page, "Undo").click();
  await expect(answer).toContainText("12 walks");
  await choose(page, "Thin wall");
  await drag(page, [0, 0.45]);
  await expect(answer).toContainText("6 walks");
  for (const key of ["ArrowDown", "ArrowRight", "x"])
    await page.getByRole("application").press(key);
  await expect(answer).toContainText("unique");
  await page.reload();
  await expect(answer).toContainText("unique");

  const friend = await browser.newPage();
  await friend.goto(await copyLink(page));
  await expect(friend.getByRole("status")).toContainText("unique");
  await friend.close();
});

test("a board of other marks is read once they are named", async ({ page }) => {
  await begin(page, "2 0 0\n0 -1 0\n0 0 E", "Count");
  await expect(page.getByRole("alert")).toContainText('0 under "Floor marks"');
  const marks = { "Floor marks": "0", "Wall marks": "-1", "Start mark": "2", "Door mark": "E" };
  for (const [field, mark] of Object.entries(marks)) await page.getByLabel(field).fill(mark);
  await expect(page.getByRole("status")).toContainText("2 walks");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("2 walks");
  // Drawing writes the usual letters, and one undo brings back both the text and its marks.
  await drag(page, [0, 1]);
  await expect(page.getByRole("status")).toContainText("unique");
  await expectBoard(page, "SX..X...D");
  await expect(page.getByLabel("Door mark")).toHaveValue("");
  await button(page, "Undo").click();
  await expect(page.getByRole("status")).toContainText("2 walks");
  await expect(page.getByLabel("Door mark")).toHaveValue("E");
});

test("a board with a thin wall on every inner side keeps them", async ({ page }) => {
  await begin(page, "SD", "Count");
  await expect(page.getByRole("status")).toContainText("unique");
  await page.getByRole("application").press("Shift+ArrowRight");
  await expect(page.getByRole("status")).toContainText("Walls cut the door off");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Walls cut the door off");
});

test("every rule reaches the solver", async ({ page }) => {
  await begin(page, open(3), "Count");
  const counts = { "Visit every cell": 2, "End anywhere": 8, "Start anywhere": 20 };
  for (const [rule, count] of Object.entries(counts)) {
    await page.getByLabel(rule).check();
    await expect(page.getByRole("status")).toContainText(` ${count} walks`);
  }
  await page.getByLabel("Visit every cell").uncheck();
  await page.getByLabel("Closed loop").check();
  await expect(page.getByRole("status")).toContainText(" 3 ");
  await choose(page, "List");
  await button(page, "Next walk").click();
  await expect(page.locator(".pager")).toContainText("Walk 2 of 3");
  await choose(page, "At random");
  await expect(page.locator(".pager")).toContainText("of 10");
  await choose(page, "Shortest");
  await expect(page.locator(".player")).toContainText("8 / 8");
});

test("a bad row is marked, and a dropped file is read", async ({ page }) => {
  await begin(page, "S..\n.<b>\n..D", "Shortest");
  await expect(page.getByRole("alert")).toContainText("line 2");
  await expect(page.locator(".faulty")).toHaveText(".<b>");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\uFEFFS.#\r\n#.D\r\n"], "board.txt"));
    return transfer;
  });
  await page.locator(".stage").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("status")).toContainText("3 steps");
});

test("a stopped search keeps its bounds, over other questions and screens", async ({ page }) => {
  await begin(page, open(3), "Longest");
  await expect(button(page, "Save the picture")).toBeEnabled();
  await beginLongSearch(page);
  await expect(button(page, "Save the picture")).toBeDisabled();
  await button(page, "Stop").click();
  const verdict = page.locator(".verdict.unknown");
  await expect(verdict).toContainText(/\d+ steps/);
  const bounds = await verdict.textContent();
  await choose(page, "Shortest");
  await expect(page.locator(".verdict.yes")).toBeVisible();
  await choose(page, "Longest");
  for (const name of ["Pouring", "Mazes"]) await page.getByRole("link", { name }).click();
  await expect(verdict).toHaveText(bounds ?? "", { timeout: 20_000 });
  await expect(page.locator(".board .walk")).toBeVisible();
  await button(page, "Search again").click();
  await expect(button(page, "Stop")).toBeVisible();
});

test("a host's policy against blob: stops no search, and Stop still works", async ({ page }) => {
  await page.context().route(/\/$|\.js$/, async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), "content-security-policy": "connect-src 'self'" };
    await route.fulfill({ response, headers });
  });
  await begin(page, open(12), "Count");
  await expect(page.locator(".verdict.yes")).toContainText(/182,?413,?291,?514/);
  await beginLongSearch(page);
  await button(page, "Stop").click();
  await expect(page.getByRole("status")).toContainText(/stopped at this point.*between \d+/);
});

test("a solver that did not arrive is fetched again", async ({ page, context }) => {
  await context.route("**/*.bin", (route) => route.fulfill({ body: "Please sign in" }));
  await page.goto("#maze");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("status")).toContainText("39 steps");
});

test("past the browser's memory the answer is unknown", async ({ page }) => {
  await begin(page, open(23), "Count");
  await expect(page.locator(".verdict.unknown")).toContainText("more memory than the browser");
});
