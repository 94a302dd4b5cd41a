// Asks for the encoding of a file that is not UTF-8, since its bytes cannot tell.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import * as say from "../../generated/messages";
import { Button, Select } from "./controls";

const ENCODINGS = {
  gb18030: "GBK (简体中文)",
  big5: "Big5 (繁體中文)",
  shift_jis: "Shift JIS (日本語)",
  "euc-kr": "EUC-KR (한국어)",
  "windows-1251": "Windows-1251 (Кириллица)",
  "windows-1252": "Windows-1252 (Latin)",
  "utf-8": "UTF-8",
};
const SHOWN_LINES = 6;
const SHOWN_LETTERS = 600;

type Question = { name: string; bytes: ArrayBuffer; onText(text: string): void };

export const undecoded = signal<Question | undefined>(undefined);

function Dialog({ name, bytes, onText }: Question) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [encoding, setEncoding] = useState("gb18030");
  useEffect(() => dialog.current?.showModal(), []);
  const text = new TextDecoder(encoding).decode(bytes);
  const telling = text.split(/[\r\n]+/).filter((line) => /\P{ASCII}/u.test(line));
  const close = () => {
    undecoded.value = undefined;
  };
  const accept = () => {
    onText(text);
    dialog.current?.close();
  };
  return (
    <dialog ref={dialog} onClose={close} aria-label={say.encoding()}>
      <div class="card">
        <p>{say.notUtf8(name)}</p>
        <Select
          label={say.encoding()}
          options={ENCODINGS}
          value={encoding}
          onChange={setEncoding}
        />
        <pre class="prose">{telling.slice(0, SHOWN_LINES).join("\n").slice(0, SHOWN_LETTERS)}</pre>
        <span class="actions">
          <Button label={say.cancel()} onClick={() => dialog.current?.close()} />
          <Button look="primary" label={say.open()} onClick={accept} />
        </span>
      </div>
    </dialog>
  );
}

export function EncodingDialog() {
  return undecoded.value ? <Dialog {...undecoded.value} /> : null;
}
