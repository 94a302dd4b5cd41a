import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { serveSite } from "./server.js";

/** Every test also checks that the page threw nothing, and asked nothing of any other place. */
export const test = base.extend<{ watchful: undefined }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const { address, close } = await serveSite();
      await use(address);
      close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  watchful: [
    async ({ context, site }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(`${error.error().stack}`));
      context.on("request", (request) => {
        const isOwn = request.url().startsWith(site) || /^(blob|data):/.test(request.url());
        if (!isOwn || request.method() !== "GET") faults.push(request.url());
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const choose = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).check();
export const listing = (page: Page, name: string) =>
  page.getByRole("figure", { name, exact: true }).locator("pre");

export async function openFile(page: Page, name: string, bytes: string | Buffer) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(bytes) };
  await page.locator("input[type=file]").setInputFiles(file);
}

export async function paste(editor: Locator, text: string) {
  await editor.press("Control+a");
  await editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

/** Where a cell's centre is on the screen. Rows and columns count from 0, and may be fractions. */
export async function centre(page: Page, row: number, col: number) {
  const board = page.locator(".board svg");
  await board.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0 } = (await board.boundingBox()) ?? {};
  const side = width / Number((await board.getAttribute("viewBox"))?.split(" ")[2]);
  return [x + (col + 0.5) * side, y + (row + 0.5) * side] as const;
}

export async function drag(page: Page, ...cells: [row: number, col: number][]) {
  for (const [index, cell] of cells.entries()) {
    await page.mouse.move(...(await centre(page, ...cell)));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function copyLink(page: Page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy a link").click();
  await expect(button(page, "Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}
