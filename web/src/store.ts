// A screen's work: drafts of named texts, which can be undone, are kept, and can travel in a link.

import { signal } from "@preact/signals";
import { Draft, labelOf, latest, newKey, type Snapshot, type Texts } from "./work/draft";
import { pack, unpack } from "./work/link";
import { type Schema, type Values, vet } from "./work/schema";
import { type Fields, isCleared, shared, tab, watchOtherTabs } from "./work/storage";

export const OFF = ["off", "on"] as const;

/** Of the steps to undo, and of those to redo, so many letters outlast a reload. */
const LETTERS_OF_KEPT_STEPS = 300_000;

type Options<S> = {
  /** The fields that are neither put in a link nor taken from one. */
  unlinked?: (keyof S)[];
  /** The keys that once held some fields apart, each with those fields' names here and there. */
  formerly?: Record<string, { [Field in keyof S]?: string }>;
};

/** What the page's frame needs of any screen's store. */
export type Work = Omit<Store<Schema>, "now" | "set" | "bind">;

export class Store<const S extends Schema> {
  /** The drafts that this tab has shown, with the one in view last. */
  #opened = signal<Draft[]>([]);
  /** Goes up when the storage may hold other drafts. */
  #revision = signal(0);

  constructor(
    private name: string,
    private schema: S,
    private options: Options<S> = {},
  ) {}

  get now() {
    return (this.draft?.now.values ?? vet(this.schema)) as Values<S>;
  }

  /** Each call is a step to undo, unless it goes on with the last call's `gesture`. */
  set(changes: Partial<Values<S>>, gesture?: unknown) {
    this.draft?.set(changes as Texts, gesture);
  }

  /** The properties of a control that edits one field. */
  bind<Key extends keyof S>(key: Key) {
    const onChange = (value: Values<S>[Key], isTyping?: boolean) =>
      this.set({ [key]: value } as unknown as Partial<Values<S>>, isTyping && key);
    return { value: this.now[key], onChange };
  }

  /** The draft in view. There is none until the screen is shown. */
  get draft() {
    return this.#opened.value.at(-1);
  }

  /** Every draft, in this tab or in the storage, with the oldest first. */
  get drafts(): Snapshot[] {
    this.#revision.value;
    const opened = this.#opened.value.map((draft) => draft.now);
    const isStored = (key: string) =>
      key.split("/")[0] === this.name && !opened.some((it) => it.key === key);
    const stored = shared.keys().filter(isStored);
    const all = [...opened, ...stored.map((key) => this.#read(key))];
    return all.sort((one, other) => (one.key < other.key ? -1 : 1));
  }

  /** Shows the work of this tab, or else that which was changed last. */
  resume() {
    if (this.draft) return;
    this.#begin();
    if (!this.draft) this.#showLatest();
  }

  show(snapshot: Snapshot) {
    const opened = this.#opened.value;
    const draft = opened.find((it) => it.now.key === snapshot.key);
    const others = opened.filter((it) => it !== draft);
    this.#opened.value = [...others, draft ?? new Draft(this.name, snapshot)];
  }

  /** Deletes the draft in view. */
  discard() {
    const key = this.draft?.now.key;
    if (!key) return;
    const formerKeys = key === this.name ? Object.keys(this.options.formerly ?? {}) : [];
    for (const it of [key, ...formerKeys]) shared.remove(it);
    this.#opened.value = this.#opened.value.slice(0, -1);
    this.#showLatest();
    this.#protect();
  }

  pack() {
    return pack(this.#linked(this.now));
  }

  /** Shows a link's work: in the draft that already has it, or else in a new one. */
  async unpack(letters: string) {
    const linked = this.#linked(vet(this.schema, await unpack(letters)));
    if (!this.draft) this.#begin();
    const isSame = ({ values }: Snapshot) =>
      Object.keys(linked).every((key) => values[key] === linked[key]);
    const made = this.#snapshot(newKey(this.name), { ...linked, isLinked: true });
    this.show(this.drafts.find(isSame) ?? made);
  }

  #linked(values: Fields) {
    const isLinked = ([key]: [string, unknown]) => !this.options.unlinked?.includes(key);
    return Object.fromEntries(Object.entries(values).filter(isLinked));
  }

  #begin() {
    const left = tab.read<Snapshot>(this.name);
    if (left) this.show({ ...left, values: vet(this.schema, left.values) });
    this.#protect();
    watchOtherTabs(() => this.#protect());
    // A phone may drop a hidden tab with no further notice.
    document.addEventListener("visibilitychange", () => this.#leave());
    addEventListener("pagehide", () => this.#leave());
    addEventListener("beforeunload", (event) => {
      if (!isCleared() && this.#opened.value.some((it) => !it.now.isKept)) event.preventDefault();
    });
  }

  #showLatest() {
    const byChange = this.drafts.sort((one, other) => one.label.changedAt - other.label.changedAt);
    this.show(byChange.at(-1) ?? { ...this.#read(this.name), key: newKey(this.name) });
  }

  #protect() {
    const key = this.draft?.now.key;
    for (const draft of this.#opened.value) draft.protect();
    if (key !== this.draft?.now.key) this.#leave();
    this.#revision.value++;
  }

  /** Notes the draft in view for this tab's next load. */
  #leave() {
    const now = this.draft?.now;
    if (!now || isCleared()) return;
    const [past, future] = [now.past, now.future].map((it) => latest(it, LETTERS_OF_KEPT_STEPS));
    if (!tab.write(this.name, { ...now, past, future })) tab.remove(this.name);
  }

  /** Work from before there were drafts has only the screen's name as its key. */
  #read(key: string) {
    const former = Object.entries((key === this.name && this.options.formerly) || {});
    const inherited = former.flatMap(([formerKey, names]) =>
      Object.entries(names).map(([here, there]) => [here, shared.read(formerKey)?.[`${there}`]]),
    );
    return this.#snapshot(key, { ...Object.fromEntries(inherited), ...shared.read(key) });
  }

  #snapshot(key: string, fields: Fields): Snapshot {
    const [values, label] = [vet(this.schema, fields), labelOf(fields)];
    return { key, values, label, past: [], future: [], seenAt: label.changedAt, isKept: true };
  }
}
