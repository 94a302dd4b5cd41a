import { signal } from "@preact/signals";
import { type Values, vet } from "./work/schema";
import { shared } from "./work/storage";

export type Localized<T> = { en: T; zh: T };

/** Each follows the system until it is chosen. */
const SETTINGS = { language: ["system", "en", "zh"], theme: ["system", "light", "dark"] } as const;

export const settings = signal(vet(SETTINGS, shared.read("settings")));

export function choose(choice: Partial<Values<typeof SETTINGS>>) {
  settings.value = { ...settings.value, ...choice };
  shared.write("settings", { ...shared.read("settings"), ...choice });
}

export function language() {
  const { language } = settings.value;
  if (language !== "system") return language;
  return navigator.language.startsWith("zh") ? "zh" : "en";
}

/** The version in the page's language. A component that calls this follows a change of language. */
export function local<T>(versions: Localized<T>): T {
  return versions[language()];
}
