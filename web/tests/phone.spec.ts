// Fingers, and a screen of 360 pixels.

import type { Page } from "@playwright/test";
import { begin, expectBoard, open, play } from "./boards";
import { button, centre, choose, expect, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

type Cell = [row: number, col: number];

const STEPS = 6;

/**
 * Each finger lands on a cell, rests, and moves to another. The events carry times of their own,
 * so that a busy machine cannot turn a swipe into a hold.
 */
async function swipe(page: Page, restSeconds: number, ...fingers: [from: Cell, to: Cell][]) {
  const paths: (readonly [number, number])[][] = [];
  for (const [from, to] of fingers)
    paths.push([await centre(page, ...from), await centre(page, ...to)]);
  const at = (share: number) =>
    paths.map(([[x, y] = [0, 0], [toX, toY] = [0, 0]], id) => {
      return { id, x: x + (toX - x) * share, y: y + (toY - y) * share };
    });
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = (
    type: "touchStart" | "touchMove" | "touchEnd",
    touchPoints: ReturnType<typeof at>,
  ) => session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  for (const finger of paths.keys()) await send("touchStart", at(0).slice(0, finger + 1));
  timestamp += restSeconds;
  for (let step = 1; step <= STEPS; step++, timestamp += 0.03)
    await send("touchMove", at(step / STEPS));
  // A finger that stops before it lifts flings nothing.
  timestamp += 1;
  await send("touchEnd", []);
}

test("a tap or a held finger draws, and a scroll or a pinch does not", async ({ page }) => {
  await begin(page, open(4), "Count");
  await expect(page.getByRole("status")).toContainText("184 walks");
  await page.touchscreen.tap(...(await centre(page, 1, 1)));
  await swipe(page, 1, [
    [1, 3],
    [2, 3],
  ]);
  const drawn = "S...\n.X.X\n...X\n...D";
  await expectBoard(page, drawn);

  await page.evaluate(() => scrollTo(0, 0));
  await swipe(page, 0, [
    [3, 0],
    [1, 0],
  ]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await swipe(
    page,
    1,
    [
      [2, 1],
      [3, 0],
    ],
    [
      [1, 2],
      [0, 3],
    ],
  );
  await expect.poll(() => page.evaluate(() => visualViewport?.scale)).toBeGreaterThan(1);
  await expectBoard(page, drawn);
});

test("a puzzle is drawn and tapped anywhere, and its end is in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await play(page, "loop", "...\n.X.\n...");
  await swipe(page, 0, [
    [0, 2],
    [0, 0],
  ]);
  await page.touchscreen.tap(...(await centre(page, 1, 0)));
  await page.touchscreen.tap(...(await centre(page, 2, 0.5)));
  await expect(page.locator(".drawing.own .crosses")).toHaveAttribute("d", /^M1 2.5/);
  await page.touchscreen.tap(...(await centre(page, 2, 0)));
  await swipe(page, 0, [
    [2, 2],
    [2, 0],
  ]);
  await swipe(page, 0, [
    [2, 2],
    [0, 2],
  ]);
  const solved = page.locator(".stage .verdict");
  await expect(solved).toBeInViewport({ ratio: 1 });
  const [box, bar] = [await solved.boundingBox(), await page.getByRole("navigation").boundingBox()];
  expect((box?.y ?? 0) + (box?.height ?? 0)).toBeLessThanOrEqual(bar?.y ?? 0);
});

test("a Numbrix is dragged from a clue, and typed on its keypad", async ({ page }) => {
  await play(page, "numbrix", ". . .\n3 . .");
  await swipe(page, 0, [
    [1, 0],
    [1, 2],
  ]);
  for (const [col, digit] of ["2", "1", "6"].entries()) {
    await page.touchscreen.tap(...(await centre(page, 0, col)));
    await button(page, digit).tap();
  }
  await expect(page.locator(".stage .verdict")).toHaveText("Solved!");
});

test("nothing covers the control that has the focus", async ({ page }) => {
  await page.goto("#maze");
  await expect(page.getByRole("status")).toBeVisible();
  await page.getByRole("application").focus();
  while (await page.locator("main :focus").count()) {
    const isOnTop = await page.locator(":focus").evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop, await page.locator(":focus").evaluate((it) => it.outerHTML)).toBe(true);
    await page.keyboard.press("Tab");
  }
});

test("a large board shows its ends, and is zoomed to draw on", async ({ page }) => {
  await begin(page, open(100), "Shortest");
  await expect(page.getByRole("status")).toContainText("198 steps");
  for (const end of await page.locator(".token.end circle").all()) {
    await end.scrollIntoViewIfNeeded();
    await expect(end).toBeInViewport({ ratio: 0.99 });
    expect((await end.boundingBox())?.width).toBeGreaterThan(16);
  }
  for (const zoom of [2, 4, 8]) {
    await button(page, "Zoom in").click();
    await expect(page.locator(".zoom")).toHaveText(new RegExp(`${zoom}×`));
  }
  await expect(page.getByText("Tap to draw")).toBeVisible();
  await page.getByRole("application").tap();
  await expect(page.locator(".walls")).toHaveAttribute("d", /^M(49|50|51) (49|50|51)h/);
});

test("a chart that is too wide says so", async ({ page }) => {
  await page.goto("#maze");
  await choose(page, "All lengths");
  await expect(page.getByText("Scroll sideways")).toBeVisible();
  await page.setViewportSize({ width: 880, height: 740 });
  await expect(page.getByText("Scroll sideways")).toBeHidden();
});
