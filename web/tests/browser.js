import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is found. @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** The Chromium that is named in CHROMIUM or is on the PATH, or else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
};
