// One piece of work: its fields, the steps that undo and redo it, and its place in the storage.
//
// A tab writes over a stored draft only if that is as the tab last saw it. Otherwise another tab
// has changed it, and this tab's version moves to a key of its own. So no tab loses what it shows.

import { signal } from "@preact/signals";
import { type Fields, isCleared, shared } from "./storage";

export type Texts = Record<string, string>;

/** A step holds the values that it would bring back, of the fields that changed. */
type State = { values: Texts; past: Texts[]; future: Texts[] };

/** What is stored beside the fields. */
export type Label = {
  /** The time of the last change, or 0. */
  changedAt: number;
  isLinked: boolean;
  /** 1 if later changes did not fit. As a digit, it can be set when the storage is full. */
  isStale: number;
};

/** All that a tab needs to go on with a draft after a reload. */
export type Snapshot = State & { key: string; label: Label; seenAt: number; isKept: boolean };

const MOST_STEPS = 1000;
const MOST_LETTERS_OF_STEPS = 40e6;
/** A longer pause in typing begins another step. */
const PAUSE_MS = 2000;

export function labelOf({ changedAt, isLinked, isStale }: Fields = {}): Label {
  return { changedAt: Number(changedAt) || 0, isLinked: !!isLinked, isStale: isStale ? 1 : 0 };
}

/** Keys sort by age. */
export const newKey = (screen: string) =>
  `${screen}/${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

/** The last of the steps, as many as fit in so many letters. */
export function latest(steps: Texts[], letters: number) {
  let room = letters;
  const tooOld = steps.findLastIndex((step) => {
    for (const text of Object.values(step)) room -= text.length;
    return room < 0;
  });
  return steps.slice(tooOld + 1).slice(-MOST_STEPS);
}

export class Draft {
  #now;
  #gesture: unknown;

  constructor(
    private screen: string,
    snapshot: Snapshot,
  ) {
    this.#now = signal(snapshot);
  }

  get now() {
    return this.#now.value;
  }

  /** Changes that follow each other in the same `gesture` are undone together. That of typing is a name. */
  set(changes: Texts, gesture?: unknown) {
    const { values, past, label } = this.#now.peek();
    if (Object.keys(changes).every((key) => changes[key] === values[key])) return;
    const hasPaused = typeof gesture === "string" && Date.now() - label.changedAt >= PAUSE_MS;
    const goesOn = gesture && gesture === this.#gesture && !hasPaused;
    const step = { ...this.#present(changes), ...(goesOn ? past.at(-1) : {}) };
    const steps = latest([...(goesOn ? past.slice(0, -1) : past), step], MOST_LETTERS_OF_STEPS);
    this.#change({ values: { ...values, ...changes }, past: steps, future: [] });
    this.#gesture = gesture;
  }

  /** Undoes a step from the past, or redoes one from the future. */
  travel(from: "past" | "future") {
    const [now, to] = [this.#now.peek(), from === "past" ? "future" : "past"] as const;
    const step = now[from].at(-1);
    if (!step) return;
    this.#change({
      values: { ...now.values, ...step },
      [from]: now[from].slice(0, -1),
      [to]: [...now[to], this.#present(step)],
    });
  }

  /** Stores it again if another tab has taken its place, or if there was no room before. */
  protect() {
    if (this.#isTaken() || !this.#now.peek().isKept) this.#save();
  }

  #present(fields: Texts) {
    const entries = Object.entries(this.#now.peek().values);
    return Object.fromEntries(entries.filter(([key]) => key in fields));
  }

  #change(state: Partial<State>) {
    const { label, seenAt } = this.#now.peek();
    const changedAt = Math.max(Date.now(), seenAt + 1);
    this.#gesture = undefined;
    this.#update({ ...state, label: { ...label, changedAt, isStale: 0 } });
    this.#save();
  }

  #isTaken() {
    const { key, seenAt } = this.#now.peek();
    const stored = shared.read(key);
    return stored !== undefined && labelOf(stored).changedAt !== seenAt;
  }

  #save() {
    if (isCleared()) return;
    if (this.#isTaken()) this.#update({ key: newKey(this.screen) });
    const { key, values, label } = this.#now.peek();
    const isKept = shared.write(key, { ...values, ...label });
    const isSeen = isKept || shared.write(key, { ...shared.read(key), ...label, isStale: 1 });
    this.#update(isSeen ? { isKept, seenAt: label.changedAt } : { isKept });
  }

  #update(news: Partial<Snapshot>) {
    this.#now.value = { ...this.#now.peek(), ...news };
  }
}
