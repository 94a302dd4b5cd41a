// Lets clang and Pyodide load from the site's compressed copies, which are fetched once.

import tools from "../../generated/tools.json";
import { download, gunzip } from "../gzip";

export type Tool = keyof typeof tools;
export type Download = { tool: Tool; loaded: number; total: number };

/** A page served without HTTPS has no cache storage, and is left with the browser's own cache. */
async function openCache(tool: Tool, folder: string) {
  const isStale = (name: string) => name !== folder && name.includes(`/tools/${tool}-`);
  try {
    for (const name of (await caches.keys()).filter(isStale)) await caches.delete(name);
    return await caches.open(folder);
  } catch {
    return undefined;
  }
}

/** Makes this worker's `fetch` serve the tool's files, and returns the address of its folder. */
export async function provide(tool: Tool, site: string, tell: (news: Download) => void) {
  const folder = new URL(tools[tool].folder, site).href;
  const cache = await openCache(tool, folder);
  let loaded = 0;
  const count = (bytes: number) => {
    loaded += bytes;
    tell({ tool, loaded, total: tools[tool].bytes });
  };
  globalThis.fetch = async (file) => {
    const address = `${file}.bin`;
    const kept = await (await cache?.match(address))?.blob();
    const packed = kept ?? (await download(address, count));
    const data = await gunzip(packed);
    // Only what unpacks is kept. A full disk costs no more than another download.
    if (!kept) await cache?.put(address, new Response(packed)).catch(() => {});
    else loaded += kept.size;
    return new Response(data, { headers: { "content-type": "application/wasm" } });
  };
  return folder;
}
