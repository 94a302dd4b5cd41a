// Debian's Firefox and WebKit, which Playwright cannot drive, behind their WebDriver servers.

import { createRequire } from "node:module";
import { test as base } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { onPath } from "./browser.js";
import { serveSite } from "./server.js";

// These two have no types that an ES module can find.
const require = createRequire(import.meta.url);
const { findFreePort } = require("selenium-webdriver/net/portprober");
const { DriverService } = require("selenium-webdriver/remote");

const ENGINES = {
  firefox: {
    server: "geckodriver",
    browserName: "firefox",
    "moz:firefoxOptions": {
      binary: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
      args: ["-headless"],
      prefs: { "intl.accept_languages": "en-US" },
    },
  },
  webkit: { server: "WebKitWebDriver", browserName: "MiniBrowser" },
};

export const engine = process.env.ENGINE === "webkit" ? "webkit" : "firefox";

/** `driver` begins on the site's first screen, and serves every test of a file. */
export const test = base.extend<object, { driver: WebDriver }>({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const { server, ...capabilities } = ENGINES[engine];
      const program = onPath(server);
      if (!program) throw new Error(`${server} is not on the PATH`);
      const port = await findFreePort();
      const service = new DriverService(program, {
        port,
        args: [`--port=${port}`],
        loopback: true,
      });
      const site = await serveSite();
      try {
        const builder = new Builder().usingServer(await service.start());
        const driver = await builder.withCapabilities(capabilities).build();
        await driver.manage().window().setRect({ width: 1280, height: 900 });
        await driver.get(site.address);
        await use(driver);
        await driver.quit();
      } finally {
        await service.kill();
        site.close();
      }
    },
    { scope: "worker" },
  ],
});
