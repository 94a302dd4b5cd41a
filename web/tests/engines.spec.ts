// What depends most on a browser's engine: WebAssembly, workers and storage.

import { expect } from "@playwright/test";
import { By, until, type WebDriver } from "selenium-webdriver";
import { hardBoard, link } from "./boards";
import { engine, test } from "./webdriver";

const WAIT_MS = 60_000;
const COMPILE_MS = 400_000;

const go = (driver: WebDriver, hash: string) =>
  driver.executeScript("location.hash = arguments[0]", hash);

async function click(driver: WebDriver, selector: string) {
  await driver.wait(until.elementLocated(By.css(selector)), WAIT_MS).click();
}

function expectText(driver: WebDriver, selector: string, timeout = WAIT_MS) {
  const script = "return document.querySelector(arguments[0])?.textContent ?? ''";
  return expect.poll(() => driver.executeScript(script, selector), { timeout });
}

test.describe(`in ${engine}`, () => {
  test("a maze is solved, drawn on and kept", async ({ driver }) => {
    await go(driver, link("maze", { board: "S..\n...\n..D", question: "count" }));
    await expectText(driver, ".verdict").toContain(" 12 walks");
    await click(driver, ".board");
    await expectText(driver, ".verdict").toContain(" 2 walks");
    await driver.navigate().refresh();
    await expectText(driver, ".verdict").toContain(" 2 walks");
    await click(driver, "[aria-label=Undo]");
    await expectText(driver, ".verdict").toContain(" 12 walks");
  });

  test("a search is stopped, and keeps its walk", async ({ driver }) => {
    await go(driver, link("maze", { board: hardBoard(), question: "longest" }));
    await expectText(driver, ".working").toMatch(/between [1-9]\d* and \d+ steps/);
    await click(driver, "[aria-label=Stop]");
    await expectText(driver, ".verdict.unknown").toMatch(/\d+ steps/);
    await expectText(driver, ".player").toMatch(/\/ [1-9]\d+/);
  });

  for (const language of ["cpp", "python"]) {
    test(`the example in ${language} is run and judged`, async ({ driver }) => {
      await go(driver, "#test");
      // With no graphics card, WebKit spends a whole core on drawing the meter.
      await driver.executeScript("document.styleSheets[0].insertRule('.meter { display: none }')");
      await click(driver, `label:has([value=${language}])`);
      await expectText(driver, ".answer").toContain("How it works");
      await click(driver, "button[aria-label='Find my bug']");
      await expectText(driver, ".answer:has(.badge, .note.error)", COMPILE_MS).not.toBe("");
      await expectText(driver, ".answer", 1000).toMatch(/^WA/);
    });
  }
});
