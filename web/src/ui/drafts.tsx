// What every screen has for its work: undo, redo, the choice of a draft, and news of the storage.

import { useEffect } from "preact/hooks";
import * as say from "../../generated/messages";
import { language } from "../settings";
import type { Work } from "../store";
import type { Snapshot } from "../work/draft";
import { Note } from "./answer";
import { Button, Select } from "./controls";

/** These undo their own typing. */
const TEXT_FIELDS = ".editor, dialog, input:not([type=radio], [type=checkbox], [type=range])";

function useUndoKeys(work: Work) {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || (event.target as Element).closest(TEXT_FIELDS)) return;
      event.preventDefault();
      work.draft?.travel(key === "y" || event.shiftKey ? "future" : "past");
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [work]);
}

function nameOf({ label: { changedAt, isLinked } }: Snapshot, number: number) {
  if (isLinked) return say.draftLinked(number);
  if (!changedAt) return say.draftOwn(number);
  const style = { month: "short", day: "numeric", hour: "numeric", minute: "numeric" } as const;
  return say.draftChanged(number, new Date(changedAt).toLocaleString(language(), style));
}

function Picker({ work }: { work: Work }) {
  const { drafts } = work;
  if (drafts.length < 2) return null;
  return (
    <div class="drafts">
      <Select
        label={say.draft()}
        options={Object.fromEntries(drafts.map((it, at) => [it.key, nameOf(it, at + 1)]))}
        value={work.draft?.now.key ?? ""}
        onChange={(key) => work.show(work.drafts.find((it) => it.key === key) as Snapshot)}
      />
      <Button
        look="square"
        icon="clear"
        label={say.deleteDraft()}
        onClick={() => confirm(say.deleteDraftAsks()) && work.discard()}
      />
    </div>
  );
}

export function WorkBar({ work }: { work: Work }) {
  useUndoKeys(work);
  const button = (from: "past" | "future", icon: "undo" | "redo", label: string) => (
    <Button
      {...{ icon, label }}
      disabled={!work.draft?.now[from].length}
      onClick={() => work.draft?.travel(from)}
    />
  );
  return (
    <>
      <Picker work={work} />
      <div class="history">
        {button("past", "undo", say.undo())}
        {button("future", "redo", say.redo())}
      </div>
    </>
  );
}

export function WorkNote({ work }: { work: Work }) {
  if (!work.draft) return null;
  const { isKept, label } = work.draft.now;
  if (!isKept) return <Note kind="error">{say.notKept()}</Note>;
  if (label.isStale) return <Note kind="error">{say.keptOlder()}</Note>;
  if (!label.isLinked || label.changedAt) return null;
  const own = work.drafts.filter((it) => !it.label.isLinked);
  const last = own.sort((one, other) => one.label.changedAt - other.label.changedAt).at(-1);
  if (!last) return null;
  return (
    <Note kind="hint" action={<Button label={say.backToOwn()} onClick={() => work.show(last)} />}>
      {say.linkOpened()}
    </Note>
  );
}
