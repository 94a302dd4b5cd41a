// Fields as letters that no chat program will break.

import type { Fields } from "./storage";

export async function pack(fields: Fields) {
  const stream = new Blob([JSON.stringify(fields)]).stream();
  const packed = new Response(stream.pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpack(letters: string): Promise<Fields> {
  const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  const stream = new Blob([Uint8Array.from(binary, (it) => it.charCodeAt(0))]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("deflate"))).json();
}
