// Asks the library, which runs in a worker.

import address from "../../generated/solver.wasm.bin?url";
import { download, gunzip } from "../gzip";
import { Ended, Remote } from "../remote";
import type { Localized } from "../settings";
import type { Calls, Progress } from "./protocol";
import type { News, Order, Reply } from "./solver.worker";

/** Work that has not stopped by itself in this time is ended, and what it knew is lost. */
const PATIENCE_MS = 5000;
/** A test keeps its state in the worker between these calls, and is stopped between them too. */
const TURNS = ["test", "resume"];

/** It is never revoked, so a worker that cannot read it cannot read any token. */
const control = URL.createObjectURL(new Blob());
/** Whether the host's Content-Security-Policy keeps the workers from their tokens. */
let isDeaf = false;
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile() {
  try {
    return await WebAssembly.compile(await gunzip(await download(address)));
  } catch (error) {
    compiled = undefined;
    throw error;
  }
}

/** The request is wrong, and this is why. */
export class Refusal extends Error {
  constructor(readonly text: Localized<string>) {
    super(text.en);
  }
}
export class OutOfMemory extends Error {}

export class Solver {
  #remote = new Remote<Order, Reply, News>(
    () => new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" }),
  );
  #queue: Promise<unknown> = Promise.resolve();
  #asked = 0;
  #token?: string;
  #lastResort?: number;

  /** A newer question stops this one, which then answers with what it knows or fails with `Ended`. */
  ask<Name extends keyof Calls>(
    name: Name,
    request: Calls[Name][0],
    hear?: (progress: Localized<Progress>) => void,
  ) {
    this.stop();
    const number = ++this.#asked;
    const answer = this.#queue.then(async () => {
      compiled ??= compile();
      const module = await compiled;
      const reply = number === this.#asked && (await this.#call({ module, name, request }, hear));
      if (!reply) throw new Ended();
      if (reply === "out of memory") throw new OutOfMemory();
      if ("error" in reply) throw new Refusal(reply.error);
      const { common, en, zh } = reply.ok;
      if (common) for (const fields of [en, zh]) Object.assign(fields, common);
      return reply.ok as Localized<Calls[Name][1]>;
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Has the work under way answer with what it knows. */
  stop() {
    if (!this.#token) return;
    URL.revokeObjectURL(this.#token);
    this.#lastResort ??= window.setTimeout(() => this.#remote.end(), isDeaf ? 0 : PATIENCE_MS);
  }

  async #call(order: Omit<Order, "control">, hear?: (progress: Localized<Progress>) => void) {
    this.#token = TURNS.includes(order.name) ? undefined : URL.createObjectURL(new Blob());
    try {
      return await this.#remote.call({ ...order, token: this.#token, control }, (news) => {
        if (news === "deaf") isDeaf = true;
        else hear?.(news);
      });
    } finally {
      this.stop();
      clearTimeout(this.#lastResort);
      this.#token = this.#lastResort = undefined;
    }
  }
}
