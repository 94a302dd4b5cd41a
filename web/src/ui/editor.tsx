// A text editor, for code and for input.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";

type Props = {
  label: string;
  value: string;
  /** Typing is what neither pastes nor replaces a selection. */
  onChange(value: string, isTyping: boolean): void;
  /** This and the syntax do not change while the editor is shown. */
  isLocked?: boolean;
  syntax?: "c" | "cpp" | "python";
  faultyLine?: number;
  /** On Ctrl+Enter. */
  onSubmit?(): void;
};

const labels = new Compartment();
const faults = new Compartment();

function codeExtensions(syntax: NonNullable<Props["syntax"]>) {
  return [
    syntax === "python" ? python() : cpp(),
    syntaxHighlighting(classHighlighter),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    keymap.of([indentWithTab]),
  ];
}

function create(parent: HTMLElement, props: { current: Props }) {
  const { value, syntax, isLocked } = props.current;
  const submit = () => {
    props.current.onSubmit?.();
    return true;
  };
  const extensions = [
    lineNumbers(),
    history(),
    keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
    syntax ? codeExtensions(syntax) : [],
    labels.of([]),
    faults.of([]),
    EditorView.updateListener.of(({ docChanged, state, startState, transactions }) => {
      if (!docChanged || transactions.some((it) => it.annotation(Transaction.remote))) return;
      const isKey = (it: Transaction) => it.isUserEvent("input.type") || it.isUserEvent("delete");
      const isTyping = startState.selection.main.empty && transactions.every(isKey);
      props.current.onChange(state.doc.toString(), isTyping);
    }),
    EditorView.editable.of(!isLocked),
  ];
  return new EditorView({ parent, doc: value, extensions });
}

function markLine(view: EditorView, line: number | undefined) {
  const mark = EditorView.decorations.compute(["doc"], ({ doc }) => {
    const at = doc.line(Math.min(line ?? 1, doc.lines)).from;
    return Decoration.set(line ? Decoration.line({ class: "faulty" }).range(at) : []);
  });
  view.dispatch({ effects: faults.reconfigure(mark) });
  if (!line || view.hasFocus) return;
  const { doc } = view.state;
  const { top } = view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
  view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
}

export function Editor(props: Props) {
  const { label, value, faultyLine } = props;
  const [parent, view, latest] = [
    useRef<HTMLDivElement>(null),
    useRef<EditorView>(null),
    useRef(props),
  ];
  latest.current = props;
  useLayoutEffect(() => {
    view.current = parent.current && create(parent.current, latest);
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === value) return;
    const changes = { from: 0, to: doc.length, insert: value };
    view.current?.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }, [value]);
  useLayoutEffect(() => {
    const named = [EditorView.contentAttributes.of({ "aria-label": label }), placeholder(label)];
    view.current?.dispatch({ effects: labels.reconfigure(named) });
  }, [label]);
  useLayoutEffect(() => {
    if (view.current) markLine(view.current, faultyLine);
  }, [faultyLine]);
  return <div class="editor" ref={parent} />;
}
