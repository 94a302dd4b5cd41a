import { serve } from "../remote";
import type { Localized } from "../settings";
import type { Progress } from "./protocol";
import { instantiate } from "./wasm";

export type Order = {
  module: WebAssembly.Module;
  name: string;
  request: unknown;
  /** An address that the page revokes to stop the work. A busy worker gets no messages. */
  token?: string;
  /** An address of the same kind that is never revoked. */
  control: string;
};
/** A worker is deaf if it may not read such addresses. Then only ending it stops its work. */
export type News = Localized<Progress> | "deaf";
/** Large fields with no sentences may come once, as `common`, rather than in each language. */
type Answer = Localized<object> & { common?: object };
export type Reply = { ok: Answer } | { error: Localized<string> } | "out of memory";

const MS_PER_LOOK = 60;
/** WebAssembly never gives memory back, so an instance that has grown past this is dropped. */
const KEPT_BYTES = 256 << 20;

let wasm: Awaited<ReturnType<typeof instantiate>> | undefined;
let isDeaf: boolean | undefined;
let job: { token?: string; lookedAt: number; isStopped: boolean };

function isUnreadable(address: string) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

function isStopped() {
  if (job.token && !isDeaf && !job.isStopped && performance.now() - job.lookedAt > MS_PER_LOOK) {
    job.isStopped = isUnreadable(job.token);
    job.lookedAt = performance.now();
  }
  return job.isStopped;
}

serve<Order, Reply, News>(async ({ module, name, request, token, control }, tell) => {
  isDeaf ??= isUnreadable(control);
  if (isDeaf) tell("deaf");
  wasm ??= await instantiate(module, { isStopped, onProgress: tell });
  job = { token, lookedAt: performance.now(), isStopped: false };
  try {
    const reply = wasm.call(name, request);
    if (token && wasm.memory.buffer.byteLength > KEPT_BYTES) wasm = undefined;
    return reply;
  } catch (error) {
    wasm = undefined;
    // Rust traps with no panic only when it is refused memory.
    if (error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message))
      return "out of memory";
    throw error;
  }
});
