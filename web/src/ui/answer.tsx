// The parts that answers are shown with.

import type { ComponentChildren } from "preact";
import * as say from "../../generated/messages";
import { DownloadFailed, Ended } from "../remote";
import { local } from "../settings";
import type { Progress, Words } from "../solver/protocol";
import { OutOfMemory, Refusal } from "../solver/solver";
import type { Asked } from "../solver/use-answer";
import { Button, Fold } from "./controls";
import { CopyButton } from "./files";
import { Icon } from "./icon";
import { Scroller } from "./scroller";

const SHOWN_LETTERS = 20_000;
/** A picture that would have to shrink further to fit scrolls instead. */
const LEAST_SCALE = 0.63;

export function Verdict({ answer, title, details, code }: Words & { code?: string }) {
  return (
    <div class={`verdict ${answer}`} role="status">
      <span class="badge">{code ?? <Icon name={answer} />}</span>
      <div>
        <h2>{title}</h2>
        {details && <p>{details}</p>}
      </div>
    </div>
  );
}

export function Note(props: {
  kind: "warning" | "error" | "hint";
  action?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class={`note ${props.kind}`} role={props.kind === "error" ? "alert" : undefined}>
      <Icon name={props.kind === "hint" ? "hint" : "warning"} />
      <div>{props.children}</div>
      {props.action}
    </div>
  );
}

/** Why there is no reply. `progress` is how far the work had come. */
export function Trouble(props: { error: unknown; progress?: Progress; onRetry(): void }) {
  const { error, progress, onRetry } = props;
  if (error instanceof Refusal) return <Note kind="error">{local(error.text)}</Note>;
  if (error instanceof OutOfMemory || error instanceof Ended) {
    const stopped = progress ? say.stoppedAt(progress.text) : say.stopped();
    const details = error instanceof Ended ? stopped : say.browserMemory();
    return <Verdict answer="unknown" title={say.unknown()} details={details} />;
  }
  const isDownload = error instanceof DownloadFailed;
  return (
    <>
      <Note kind="error" action={<Button label={say.tryAgain()} onClick={onRetry} />}>
        {isDownload ? say.downloadFailed() : say.failure()}
      </Note>
      {!isDownload && (
        <Fold title={say.failureDetails()}>
          <pre class="prose">{`${error}`}</pre>
        </Fold>
      )}
    </>
  );
}

/** The line that a reader's message is about. */
export function lineOf(error: unknown) {
  const text = error instanceof Refusal ? error.text.en : `${error}`;
  return Number(/^(?:line |第 )(\d+)/.exec(text)?.[1]) || undefined;
}

export function Working({ progress, onStop }: { progress?: Progress; onStop?(): void }) {
  const { text, share } = progress ?? { text: say.working(), share: null };
  return (
    <div class="working">
      <div>
        <p>{text}</p>
        <div class={share === null ? "meter endless" : "meter"}>
          <i style={share === null ? {} : { width: `${100 * share}%` }} />
        </div>
      </div>
      {onStop && <Button icon="stop" label={say.stop()} onClick={onStop} />}
    </div>
  );
}

/** A reply, or else the wait for it or the reason that there is none. */
export function Outcome<Reply>(props: {
  of: Asked<Reply>;
  children(reply: Reply): ComponentChildren;
}) {
  const { reply, error, isSlow, wasStopped, progress, stop, again } = props.of;
  if (isSlow) return <Working progress={progress} onStop={stop} />;
  return (
    <>
      {error !== undefined && <Trouble {...{ error, progress }} onRetry={again} />}
      {reply !== undefined && props.children(reply)}
      {wasStopped && (
        <span class="actions">
          <Button icon="play" label={say.searchAgain()} onClick={again} />
        </span>
      )}
    </>
  );
}

/** As an image, a picture can hold nothing that runs. */
export function Picture({ svg, label }: { svg: string; label: string }) {
  const minWidth = `${LEAST_SCALE * Number(/width="([\d.]+)"/.exec(svg)?.[1])}px`;
  return (
    <Scroller class="picture">
      <img alt={label} style={{ minWidth }} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
    </Scroller>
  );
}

export function Listing({
  label,
  text,
  tone,
}: {
  label: string;
  text: string;
  tone?: "yes" | "no";
}) {
  return (
    <figure class={`listing ${tone ?? ""}`} aria-label={label}>
      <figcaption>
        {label}
        <CopyButton text={() => text} />
      </figcaption>
      <pre>{text.length > SHOWN_LETTERS ? `${text.slice(0, SHOWN_LETTERS)}…` : text}</pre>
    </figure>
  );
}
