import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon";

type Control<Value> = {
  label: string;
  value: Value;
  onChange(value: Value, isTyping?: boolean): void;
};

export function Button(props: {
  label: string;
  icon?: IconName;
  /** A `square` button shows no text, and a `quiet` one shows none on a phone. */
  look?: "primary" | "quiet" | "square";
  disabled?: boolean;
  onClick(): void;
}) {
  const { label, icon, look, ...rest } = props;
  return (
    <button type="button" class={`button ${look ?? ""}`} title={label} aria-label={label} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

/** One of a few, all in view. */
export function Choice<Value extends string>(
  props: Control<Value> & {
    options: { [Option in Value]?: ComponentChildren };
    look?: "segments" | "chips";
  },
) {
  const name = useId();
  return (
    <div class={props.look ?? "segments"} role="radiogroup" aria-label={props.label}>
      {(Object.keys(props.options) as Value[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            value={option}
            checked={option === props.value}
            onChange={() => props.onChange(option)}
          />
          {props.options[option]}
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>(
  props: Control<Value> & { options: { [Option in Value]?: string } },
) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {(Object.keys(props.options) as Value[]).map((option) => (
          <option key={option} value={option}>
            {props.options[option]}
          </option>
        ))}
      </select>
    </label>
  );
}

export function TextField({ label, value, onChange }: Control<string>) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="text"
        autocomplete="off"
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value.normalize("NFKC"), true)}
      />
    </label>
  );
}

export function Toggle({ label, value, onChange }: Control<"off" | "on">) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value === "on"}
        onChange={() => onChange(value === "on" ? "off" : "on")}
      />
      {label}
    </label>
  );
}

/**
 * A whole number as it is typed, with buttons and arrow keys for one more and one less. If it
 * `waits`, what is typed counts only on Enter or on leaving the field.
 */
export function Stepper(props: Control<string> & { least?: number; waits?: boolean }) {
  const { label, onChange, least = 0, waits } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const value = typed ?? props.value;
  const settle = (text?: string) => {
    setTyped(undefined);
    if (text !== undefined) onChange(text);
  };
  const type = (text: string) => (waits ? setTyped(text) : onChange(text, true));
  const add = (change: number) => {
    const sum = (/^\d+$/.test(value) ? BigInt(value) : 0n) + BigInt(change);
    settle(`${sum < least ? least : sum}`);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter") settle(typed);
    const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!change) return;
    event.preventDefault();
    add(change);
  };
  const nudge = (change: number) => (
    <button type="button" tabIndex={-1} aria-hidden="true" onClick={() => add(change)}>
      <Icon name={change > 0 ? "plus" : "minus"} />
    </button>
  );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        {nudge(-1)}
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          style={{ width: `${Math.min(Math.max(value.length, 2), 20) + 1.5}ch` }}
          value={value}
          onInput={(event) => type(event.currentTarget.value.normalize("NFKC"))}
          onBlur={() => settle(typed)}
          onKeyDown={onKeyDown}
        />
        {nudge(1)}
      </div>
    </div>
  );
}

/** A part that is folded away, until it is opened or there is something that it `opensFor`. */
export function Fold(props: { title: string; opensFor?: unknown; children: ComponentChildren }) {
  const element = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (props.opensFor && element.current) element.current.open = true;
  }, [props.opensFor]);
  return (
    <details ref={element}>
      <summary>{props.title}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
