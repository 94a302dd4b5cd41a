import type { Fields } from "./storage";

/** Each field's first value, or else all its possible values. */
export type Schema = Record<string, string | readonly [string, ...string[]]>;
export type Values<S extends Schema> = {
  [Key in keyof S]: S[Key] extends string ? string : S[Key][number];
};

/** The schema's fields, each as it is given if it can be, and otherwise with its first value. */
export function vet<S extends Schema>(schema: S, given: Fields = {}) {
  const fields = Object.entries(schema).map(([key, rule]) => {
    const value = given[key];
    if (typeof rule === "string") return [key, typeof value === "string" ? value : rule];
    return [key, rule.find((it) => it === value) ?? rule[0]];
  });
  return Object.fromEntries(fields) as Values<S>;
}
