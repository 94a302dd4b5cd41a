// A problem of one's own, and the search for the faulty line.

import { button, choose, copyLink, expect, listing, paste, test } from "./fixtures";

const COMPILE = { timeout: 400_000 };

test("the example's line is found, and its edit is shown, applied and undone", async ({ page }) => {
  const program = page.getByLabel("Your program");
  await page.goto("");
  await page.getByLabel("Problem").selectOption("custom");
  await button(page, "Find my bug").click();
  await expect(page.getByRole("status")).toContainText("There is a way", COMPILE);
  await expect(listing(page, "Input")).toHaveText(/^1 2\n(SE|ES)\s*$/);

  await expect(page.getByText("one small change to line 17")).toBeVisible(COMPILE);
  await expect(page.locator(".faulty")).toContainText("c >= rows");
  await expect(listing(page, "Changed")).toBeHidden();
  await button(page, "Show the change").click();
  await expect(listing(page, "Changed")).toContainText("c >= cols");
  await button(page, "Apply it").click();
  await expect(program).toContainText("c >= cols");
  await button(page, "Change it back").click();
  await expect(program).toContainText("c >= rows");
});

test("the example is shown whichever language was chosen, unless one has a program", async ({
  page,
}) => {
  await page.goto("");
  await choose(page, "Python");
  await page.getByLabel("Problem").selectOption("custom");
  await expect(page.getByLabel("Your program")).toContainText("#include");
  await page.getByLabel("Problem").selectOption("hdu1010");
  await choose(page, "Python");
  await paste(page.getByLabel("Your program"), "print(1)");
  await page.getByLabel("Problem").selectOption("custom");
  await expect(page.getByLabel("Your program")).toHaveText("print(1)");
});

test("a coach's problem travels in a link, without the program under test", async ({ page }) => {
  const largest = (start: string) => `input()\nprint(max([${start}*map(int, input().split())]))`;
  const parts = {
    Reference: largest(""),
    Generator: "from random import *\nprint(3)\nprint(*(randint(-99, 50) for _ in range(3)))",
    Checker: " ",
    Validator: " ",
  };
  await page.goto("");
  await page.getByLabel("Problem").selectOption("custom");
  await paste(page.getByLabel("Your program"), "// a secret");
  for (const [part, source] of Object.entries(parts)) {
    await choose(page, part);
    await choose(page, "Python");
    await paste(page.getByRole("textbox", { name: part }), source);
  }
  const link = await copyLink(page);
  const student = await (await page.context().browser()?.newContext())?.newPage();
  if (!student) throw new Error("there is no second browser");
  await student.goto(link);
  await expect(student.getByLabel("Problem")).toHaveValue("custom");
  await expect(student.getByLabel("Your program")).not.toContainText(/secret|include/);

  await choose(student, "Python");
  await paste(student.getByLabel("Your program"), largest("0, "));
  await button(student, "Find my bug").click();
  await expect(student.locator(".badge")).toHaveText("WA", COMPILE);
  await expect(listing(student, "Your output")).toHaveText("0");
  await expect(student.locator(".answer")).toHaveAttribute("aria-busy", "false", COMPILE);

  await paste(student.getByLabel("Your program"), largest(""));
  await button(student, "Find my bug").click();
  await expect(student.getByRole("status")).toContainText("distinct inputs", COMPILE);

  await choose(student, "Generator");
  await paste(student.getByRole("textbox", { name: "Generator" }), "raise Exception('oh dear')");
  await button(student, "Find my bug").click();
  await expect(student.getByRole("alert")).toContainText("oh dear", COMPILE);
  await student.context().close();
});
