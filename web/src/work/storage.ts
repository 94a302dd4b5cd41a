// The browser's storage, which may be full or switched off, and which other sites on the host share.

/** Of what is stored and of links. A change in any field's meaning needs a new one. */
export const FORMAT = "1";

const PREFIX = `pourpath/${FORMAT}/`;

export type Fields = Record<string, unknown>;

class Area {
  constructor(private name: "localStorage" | "sessionStorage") {}

  read<T = Fields>(key: string): T | undefined {
    return this.#try((area) => JSON.parse(area.getItem(PREFIX + key) ?? "null") ?? undefined);
  }

  /** Whether there was room. If not, what the key held is still there. */
  write(key: string, value: object) {
    const isWritten = this.#try((area) => {
      area.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    });
    return isWritten ?? false;
  }

  remove(key: string) {
    this.#try((area) => area.removeItem(PREFIX + key));
  }

  keys() {
    const keys = this.#try(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  clear() {
    for (const key of this.keys()) this.remove(key);
  }

  #try<T>(use: (area: Storage) => T) {
    try {
      return use(window[this.name]);
    } catch {
      return undefined;
    }
  }
}

/** What all tabs share, and what outlasts them. */
export const shared = new Area("localStorage");
/** What this tab keeps over a reload. */
export const tab = new Area("sessionStorage");

/** Calls `check` whenever another tab may have changed the shared storage. */
export function watchOtherTabs(check: () => void) {
  addEventListener("storage", check);
  addEventListener("pageshow", check);
}

const clearedAt = (area: Area) => area.read("cleared")?.time;
const clearedAtLoad = clearedAt(shared);
let isClearing = false;

/** Whether the page is about to load afresh, and must keep nothing. */
export const isCleared = () => isClearing || clearedAt(shared) !== clearedAtLoad;

/** Deletes all work, in every tab. */
export function clearAll() {
  isClearing = true;
  for (const area of [shared, tab]) area.clear();
  shared.write("cleared", { time: Date.now() });
  location.reload();
}

// A tab that was closed at the time comes back with its own storage.
if (clearedAt(tab) !== clearedAtLoad) {
  tab.clear();
  tab.write("cleared", { time: clearedAtLoad });
}
watchOtherTabs(() => isCleared() && location.reload());
