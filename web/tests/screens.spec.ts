// Pouring, judge input, and what all screens share.

import { button, choose, expect, listing, paste, test } from "./fixtures";

test("the best plan is shown, and a no has its reason", async ({ page }) => {
  await page.goto("#pour");
  await expect(page.getByRole("status")).toContainText("7 moves, the fewest");
  await expect(page.locator(".spot b")).toHaveText(["4", "4", "0"]);
  await button(page, "One step back").click();
  await expect(page.locator(".spot b")).toHaveText(["1", "4", "3"]);
  await button(page, "An impossible one").click();
  await expect(page.getByRole("status")).toContainText("4 and 6");
  await choose(page, "Explore");
  await expect(page.getByRole("status")).toContainText("20 states");
  await page.getByLabel("Capacity, vessel 2").fill("seven");
  await expect(page.getByRole("alert")).toContainText("Capacity, vessel 2");
  await page.getByLabel("Capacity, vessel 2").clear();
  await page.getByLabel("Capacity, vessel 2").pressSequentially("1,5");
  await expect(page.getByLabel("Capacity, vessel 2")).toHaveValue("1,5");
  await expect(page.getByRole("alert")).toContainText(/vessel 2.*no comma/);
});

test("water is poured by hand, with undo and hints", async ({ page }) => {
  await page.goto("#pour");
  await button(page, "4 from 3 and 5").click();
  await choose(page, "Pour by hand");
  await button(page, "Tap").click();
  await button(page, "Vessel 1: 0 of 3").click();
  await expect(page.locator(".spot b")).toHaveText(["3", "0"]);
  await button(page, "Undo").click();
  for (let left = 6; left > 0; left--) {
    await expect(page.locator(".moves li")).toHaveCount(6 - left);
    await button(page, "Hint").click();
    await expect(page.locator(".note")).toContainText(`${left} move`);
    await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
    await page.locator(".spot", { hasText: "from here" }).click();
    await page.locator(".spot", { hasText: "to here" }).click();
  }
  await expect(page.getByRole("status")).toContainText("Solved!");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("6 moves, the fewest possible");
});

test("a longer way to an amount in all vessels is compared with the best", async ({ page }) => {
  await page.goto("#pour");
  await button(page, "4 from 3 and 5").click();
  await choose(page, "All together");
  await page.getByRole("textbox", { name: "Amount" }).fill("8");
  await expect(page.getByRole("status")).toContainText("2 moves, the fewest");
  await choose(page, "Pour by hand");
  for (const spot of [0, 1, 1, 2, 0, 1, 0, 2]) await page.locator(".spot").nth(spot).click();
  await expect(page.locator(".total")).toHaveText("Together: 8");
  await expect(page.getByRole("status")).toContainText("4 moves; the fewest is 2.");
});

test("a judge's input is answered and explained, up to a bad line", async ({ page }) => {
  await page.goto("#judge");
  await expect(listing(page, "Output")).toHaveText(/YES/);
  await choose(page, "What pruning saves");
  await expect(page.getByRole("row")).toHaveCount(8);
  await page.getByLabel("Problem").selectOption("hdu1495");
  await paste(page.getByLabel("The judge's input"), "7 4 3\n4 1 3\n8 <i> 3\n0 0 0");
  await expect(page.getByRole("alert")).toContainText("<i>");
  await expect(page.locator(".faulty")).toHaveText("8 <i> 3");
  await expect(listing(page, "Output")).toHaveText("NO\n3");
  await expect(page.locator(".case")).toHaveCount(2);
});

test("full-width input is read, and advice names a screen and no command", async ({ page }) => {
  await page.goto("#judge");
  const input = page.getByLabel("The judge's input");
  await paste(input, "１　２　１\nＳＤ\n１　２　２\nＳＤ\nＳＤ");
  await expect(listing(page, "Output")).toHaveText("YES\nNO");
  await expect(page.getByRole("alert")).toContainText("the Mazes screen");
});

test("a link that is damaged or too new says so", async ({ page }) => {
  await page.goto("#maze/1/eJyrVk");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.goto("#maze/2/eJyrVk");
  await expect(page.getByRole("alert")).toContainText("newer version");
  await expect(page.getByRole("status")).toContainText("39 steps");
});

test("a link of the first format keeps working", async ({ page }) => {
  await page.goto("#maze/1/eJyrVkrKTyxKUbJSCtbTi8nT03NR0lEqLE0tLsnMz1OyUkrOL80rUaoFAO7mDGs");
  await expect(page.getByRole("status")).toContainText("4 walks");
});

test("the licences are served", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Licences" }).click();
  for (const part of ["LLVM Exceptions", "Mozilla Public", "@codemirror/view", "num-bigint"]) {
    await expect(page.locator("body")).toContainText(part);
  }
});

test.describe("on a Chinese phone in the dark", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark", viewport: { width: 360, height: 740 } });

  test("every screen is Chinese and fits", async ({ page }) => {
    await page.goto("");
    await expect(page.getByRole("navigation").getByRole("link")).toHaveCount(5);
    for (const link of await page.getByRole("navigation").getByRole("link").all()) {
      await link.click();
      await expect(link).toHaveAttribute("aria-current", "page");
      const answer = page.locator(".steps, .verdict, .case h3").first();
      await expect(answer).toContainText(/\p{Script=Han}/u);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(361);
    }
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(14, 18, 25)");
    await button(page, "切换浅色或深色").click();
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(244, 245, 248)");
  });
});
