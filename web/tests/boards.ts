// Boards, and the ways to put them on the page.

import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { choose, expect, paste } from "./fixtures";

export const link = (screen: string, fields: object) =>
  `#${screen}/1/${deflateSync(JSON.stringify(fields)).toString("base64url")}`;

export function open(side: number) {
  const cells = `S${".".repeat(side * side - 2)}D`;
  return cells.match(new RegExp(`.{${side}}`, "g"))?.join("\n") ?? "";
}

/** The editor of a maze or a puzzle, unfolded. */
export async function boardText(page: Page) {
  const fold = page.locator("details", { hasText: "Type, paste or open" });
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
  return page.getByLabel("The board as text");
}

export async function expectBoard(page: Page, text: string) {
  await expect(await boardText(page)).toHaveText(text.replaceAll("\n", ""));
}

export async function begin(page: Page, board: string, question: string) {
  await page.goto("#maze");
  await paste(await boardText(page), board);
  await choose(page, question);
}

export async function play(page: Page, kind: string, board: string) {
  await page.goto(link("puzzle", { kind, board }));
  await expect(page.locator(".answer .verdict")).toBeVisible();
}

/** It is so large that the bounds on its longest walk do not meet. */
export function hardBoard() {
  let seed = 1;
  const cell = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 6 === 0 ? "X" : ".";
  };
  return open(120).replace(/(?<=\.)\.(?=\.)/g, cell);
}

/** Returns once the search has bounds. */
export async function beginLongSearch(page: Page) {
  await begin(page, hardBoard(), "Longest");
  await expect(page.locator(".working")).toContainText(/between [1-9]\d* and \d+ steps/);
}
