// Real compiles and runs. They come as steps, so that each tool is loaded once.

import type { Page } from "@playwright/test";
import { button, choose, expect, listing, openFile, paste, test } from "./fixtures";

const COMPILE = { timeout: 400_000 };

const HALVES = `#include <bits/stdc++.h>
using namespace std;
char line[100 << 20];
int main() {
    __int64 s, n, m;
    while (gets(line) && sscanf(line, "%I64d%I64d%I64d", &s, &n, &m) == 3 && s) {
        s /= __gcd(n, m);
        if (s % 2) cout << "NO" << endl; else cout << s - 1 << endl;
    }
}`;

async function submit(page: Page, problem: string, language: string, source?: string) {
  await page.getByLabel("Problem").selectOption(problem);
  await choose(page, language);
  if (source) await paste(page.getByLabel("Your program"), source);
  await button(page, "Find my bug").click();
}

async function expectVerdict(page: Page, code: string) {
  await expect(page.locator(".answer")).toHaveAttribute("aria-busy", "false", COMPILE);
  await expect(page.locator(".answer .badge")).toHaveText(code, { timeout: 1000 });
}

test("C and C++ are compiled, run and judged", async ({ page, context }) => {
  await page.goto("");

  await test.step("the example gets its counterexample, drawn", async () => {
    await button(page, "Find my bug").click();
    await expectVerdict(page, "WA");
    await expect(listing(page, "Input")).toHaveText("2 2 3\nSD\n.X\n0 0 0");
    await expect(page.getByText("may come back to S")).toBeVisible();
    await expect(page.locator(".answer img")).toBeVisible();
  });

  await test.step("the report follows the language", async () => {
    await button(page, "中文").click();
    await expect(page.getByText("允许走回 S")).toBeVisible();
    await button(page, "English").click();
  });

  await test.step("a right program in Windows' dialect, with a large array, passes", async () => {
    await submit(page, "hdu1495", "C++", HALVES);
    await expectVerdict(page, "AC");
  });

  await test.step("a compile error marks its line", async () => {
    await submit(page, "hdu1495", "C", "int main() {\n  int a = 1;\n  return a +;\n}");
    await expectVerdict(page, "CE");
    await expect(page.locator(".faulty")).toHaveText("return a +;");
  });

  const faults = {
    RTE: "int main() { volatile int one = 1, zero = 0; return one / zero; }",
    OLE: '#include <stdio.h>\nint main() { for (;;) puts("<img src=x>"); }',
    TLE: "int main() { for (volatile int i = 0;;) i++; }",
  };
  for (const [code, source] of Object.entries(faults)) {
    await test.step(`a program is ended with ${code}`, async () => {
      await submit(page, "poj3414", "C", source);
      await expectVerdict(page, code);
      await expect(page.locator(".listing img")).toHaveCount(0);
    });
  }

  await test.step("after a reload the code is kept, and the compiler is not fetched", async () => {
    await context.route("**/tools/*/*.bin", (route) => route.abort());
    await page.reload();
    await expect(page.getByLabel("Your program")).toHaveText(faults.TLE);
    await button(page, "Example").click();
    await button(page, "Find my bug").click();
    await expectVerdict(page, "WA");
    await expect(page.getByText('"arrive by T"')).toBeVisible();
  });
});

test("Python is run and judged", async ({ page, context }) => {
  await page.goto("");

  await test.step("a download that fails is told, and can be tried again", async () => {
    await context.route("**/tools/*/*.bin", (route) => route.abort());
    await submit(page, "hdu1010", "Python");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await expect(page.locator(".answer")).not.toContainText("TypeError");
    await context.unrouteAll();
    await button(page, "Try again").click();
    await expectVerdict(page, "WA");
    await expect(page.getByText("breadth-first search cannot")).toBeVisible();
  });

  await test.step("each run starts afresh", async () => {
    const source = `import math
words = [int(word) for word in open(0).read().split()]
for s, n, m in zip(*[iter(words[:-3])] * 3):
    s //= math.gcd(n, m)
    print("NO" if s % 2 else s - 1)
exit()`;
    await submit(page, "hdu1495", "Python", source);
    await expectVerdict(page, "AC");
  });

  await test.step("a report is on the code and the problem in view", async () => {
    await page.getByLabel("Problem").selectOption("hdu1010");
    await expect(page.locator(".answer .badge")).toBeHidden();
    await page.getByLabel("Problem").selectOption("hdu1495");
    await expectVerdict(page, "AC");
    await paste(page.getByLabel("Your program"), "print(0)");
    await expect(page.locator(".answer .badge")).toBeHidden();
    await expect(button(page, "Try other cases")).toBeHidden();
    await button(page, "Test it again").click();
    await expectVerdict(page, "WA");
  });

  await test.step("a traceback marks its line", async () => {
    await submit(page, "poj3414", "Python", "words = input().split()\nprint(words[3])\n");
    await expectVerdict(page, "RTE");
    await expect(page.locator(".faulty")).toHaveText("print(words[3])");
  });

  await test.step("a test can be stopped", async () => {
    await submit(page, "hdu1010", "Python", "while True: pass");
    await button(page, "Stop").click();
    await expect(page.getByRole("status")).toContainText("Stopped before the end");
  });
});

test("another language gets a file, and its output is checked", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Problem").selectOption("hdu1495");
  await choose(page, "Other");
  await expect(listing(page, "Test file 1")).toContainText("0 0 0");
  const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);
  const cases = (await listing(page, "Test file 1").innerText()).trim().split("\n").slice(0, -1);
  const answers = cases.map((line) => {
    const [s = 0, n = 0, m = 0] = line.split(" ").map(Number);
    return (s / gcd(n, m)) % 2 ? "NO" : s / gcd(n, m) - 1;
  });
  const output = page.getByRole("textbox", { name: "Your output" });
  await paste(output, answers.join("\n"));
  await expect(page.getByRole("status")).toContainText("File 1 is answered rightly");
  await paste(output, answers.with(1, 1000).join("\n"));
  await expect(page.getByRole("status")).toContainText("Case 2");
  await expect(listing(page, "Input")).toHaveText(`${cases[1]}\n0 0 0`);
  await expect(listing(page, "Expected")).toHaveText(`${answers[1]}`);
  await expect(listing(page, "Your output")).toHaveText("1000");

  await button(page, "Next file").click();
  await expect(listing(page, "Test file 2")).toBeVisible();
  await expect(page.getByRole("status")).toBeHidden();
  await page.reload();
  await button(page, "Previous file").click();
  await expect(page.getByRole("status")).toContainText("Case 2");
});

test("Java leads to the files, and one case that passes is no more than that", async ({ page }) => {
  const java = "class Main { public static void main(String[] words) {} }";
  await page.goto("");
  await page.getByLabel("Problem").selectOption("poj3414");
  await openFile(page, "Main.java", java);
  await expect(page.getByRole("radio", { name: "Other" })).toBeChecked();
  await expect(page.getByText("Main.java is in a language")).toBeVisible();
  const input = await listing(page, "Test file 1").innerText();

  await page.getByRole("link", { name: "Judge input" }).click();
  await expect(page.getByLabel("The judge's input")).toBeVisible();
  await page.getByLabel("Problem").selectOption("poj3414");
  await paste(page.getByLabel("The judge's input"), input);
  await expect(page.locator(".case")).toHaveCount(1);
  await expect(page.locator(".answer")).toHaveAttribute("aria-busy", "false");
  const answer = await listing(page, "Output").innerText();

  await page.getByRole("link", { name: "Find my bug" }).click();
  await expect(listing(page, "Test file 1")).toBeVisible();
  await paste(page.getByRole("textbox", { name: "Your output" }), answer);
  await expect(page.getByRole("status")).toContainText("only one case");
  await expect(page.getByRole("status")).not.toContainText("No fault");

  await choose(page, "C++");
  await expect(page.getByLabel("Your program")).toContainText("#include");
  await paste(page.getByLabel("Your program"), java);
  await button(page, 'Test it under "Other"').click();
  await expect(listing(page, "Test file 1")).toBeVisible();
});

test("a file that is not UTF-8 is opened in the encoding that its owner picks", async ({
  page,
}) => {
  await page.goto("");
  await openFile(page, "a.cpp", Buffer.from("2f2f20c3d4b9ac0d0a696e7420613b", "hex"));
  await expect(page.getByRole("dialog")).toContainText("// 迷宫");
  await button(page, "Open").click();
  await expect(page.getByLabel("Your program")).toHaveText("// 迷宫int a;");
  await openFile(page, "a.cpp", Buffer.from("\uFEFF// 倒水", "utf16le"));
  await expect(page.getByLabel("Your program")).toHaveText("// 倒水");
});
