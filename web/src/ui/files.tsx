// Text on its way into and out of the page.

import { useRef, useState } from "preact/hooks";
import * as say from "../../generated/messages";
import { FORMAT } from "../work/storage";
import { Button } from "./controls";
import { undecoded } from "./encoding";
import type { IconName } from "./icon";

type OnFile = (text: string, name: string) => void;

const LARGEST_FILE_MB = 16;
const THANKS_MS = 1600;

function read(file: File | undefined, onFile: OnFile) {
  if (!file) return;
  if (file.size > LARGEST_FILE_MB << 20) return alert(say.fileTooLarge(LARGEST_FILE_MB));
  const onText = (text: string) => onFile(text.replace(/\r\n?/g, "\n"), file.name);
  const reader = new FileReader();
  reader.onerror = () => alert(say.fileUnreadable(file.name));
  reader.onload = async () => {
    const text = reader.result as string;
    if (!text.includes("\uFFFD")) return onText(text);
    undecoded.value = { name: file.name, bytes: await file.arrayBuffer(), onText };
  };
  reader.readAsText(file);
}

/** The properties of an element that takes a dropped file. */
export function dropZone(onFile: OnFile) {
  const hasFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  return {
    onDragOver: (event: DragEvent) => hasFile(event) && event.preventDefault(),
    onDropCapture(event: DragEvent) {
      if (!hasFile(event)) return;
      event.preventDefault();
      event.stopPropagation();
      read(event.dataTransfer?.files[0], onFile);
    },
  };
}

export function OpenButton({ onFile }: { onFile: OnFile }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        look="quiet"
        icon="open"
        label={say.openFile()}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          read(currentTarget.files?.[0], onFile);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** It is disabled while there is no text. */
export function SaveButton({ label, name, text }: { label: string; name: string; text?: string }) {
  const save = () => {
    const href = URL.createObjectURL(new Blob([text ?? ""]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
  };
  return <Button look="quiet" icon="save" label={label} disabled={!text} onClick={save} />;
}

async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A classroom's server has no HTTPS, and so its pages have only the old way.
    const area = Object.assign(document.createElement("textarea"), { value: text });
    document.body.appendChild(area).select();
    document.execCommand("copy");
    area.remove();
  }
}

export function CopyButton(props: {
  text(): string | Promise<string>;
  label?: string;
  icon?: IconName;
}) {
  const [isDone, setDone] = useState(false);
  const onClick = async () => {
    await copy(await props.text());
    setDone(true);
    setTimeout(() => setDone(false), THANKS_MS);
  };
  return (
    <Button
      look={props.label ? "quiet" : "square"}
      icon={isDone ? "yes" : (props.icon ?? "copy")}
      label={isDone ? say.copied() : (props.label ?? say.copy())}
      onClick={onClick}
    />
  );
}

export function LinkButton({ store }: { store: { pack(): Promise<string> } }) {
  const link = async () => `${location.href}/${FORMAT}/${await store.pack()}`;
  return <CopyButton icon="link" label={say.copyLink()} text={link} />;
}
