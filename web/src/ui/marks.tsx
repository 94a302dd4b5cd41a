// The marks that a board's text may use besides the usual letters.

import * as say from "../../generated/messages";
import type { Marks } from "../solver/protocol";
import { TextField } from "./controls";

/** What the page writes itself has only the usual letters, and is read with these. */
export const NO_MARKS: Marks = { floorMarks: "", wallMarks: "", startMark: "", doorMark: "" };

export function marksOf({ floorMarks, wallMarks, startMark, doorMark }: Marks): Marks {
  return { floorMarks, wallMarks, startMark, doorMark };
}

export function MarkFields(props: {
  bind(field: keyof Marks): { value: string; onChange(value: string, isTyping?: boolean): void };
}) {
  return (
    <>
      <p class="aside">{say.aboutMarks()}</p>
      <div class="row marks">
        <TextField label={say.floorMarks()} {...props.bind("floorMarks")} />
        <TextField label={say.wallMarks()} {...props.bind("wallMarks")} />
        <TextField label={say.startMark()} {...props.bind("startMark")} />
        <TextField label={say.doorMark()} {...props.bind("doorMark")} />
      </div>
    </>
  );
}
