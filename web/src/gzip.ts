// The site's large files. It stores them compressed, since a plain host would send them as they are.

import { DownloadFailed } from "./remote";

const fetchPlainly = fetch;

export async function download(address: string, count?: (bytes: number) => void) {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      count?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetchPlainly(address);
    if (response.ok) return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch {
    // The browser tells no cause.
  }
  throw new DownloadFailed();
}

export async function gunzip(packed: Blob) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  // A network's sign-in page comes in the place of any file.
  return new Response(stream).arrayBuffer().catch(() => Promise.reject(new DownloadFailed()));
}
