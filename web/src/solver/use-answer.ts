import { useEffect, useState } from "preact/hooks";
import { type Localized, local } from "../settings";
import type { Calls, Progress } from "./protocol";
import type { Solver } from "./solver";

/** Work that ends sooner shows no sign of waiting, so the page does not flicker. */
const QUIET_MS = 200;
/** An answer that took longer, or that the user stopped, is not worked out again unasked. */
const COSTLY_MS = 2000;
const MOST_COSTLY_ANSWERS = 8;

export type Asked<Reply> = {
  /** While a new question is under way, this is still the reply to the last. */
  reply?: Reply;
  error?: unknown;
  isCurrent: boolean;
  isSlow: boolean;
  wasStopped: boolean;
  progress?: Progress;
  stop(): void;
  again(): void;
};

type Result = {
  key?: string;
  reply?: Localized<unknown>;
  error?: unknown;
  wasStopped?: boolean;
  progress?: Localized<Progress>;
};

/** They outlast a change of question or of screen. */
let costly: Result[] = [];
/** The questions under way that the user has stopped. */
const stopped = new Set<string | undefined>();

/** Keeps a reply up with its request. `solver` must have no other job. */
export function useAnswer<Name extends keyof Calls>(
  solver: Solver,
  name: Name,
  request: Calls[Name][0] | undefined,
): Asked<Calls[Name][1]> {
  const [last, setLast] = useState<Result>({});
  const [waiting, setWaiting] = useState<{ progress?: Localized<Progress> }>();
  const [attempt, setAttempt] = useState(0);
  const key = request && JSON.stringify([name, request]);
  useEffect(() => {
    setWaiting(undefined);
    const known = costly.find((it) => it.key === key);
    if (!request || known) return setLast(known ?? {});
    let [isWanted, progress]: [boolean, Result["progress"]] = [true, undefined];
    const began = performance.now();
    const timer = setTimeout(() => setWaiting({ progress }), QUIET_MS);
    const hear = (news: Localized<Progress>) => {
      progress = news;
      if (isWanted) setWaiting({ progress });
    };
    const finish = (outcome: Result) => {
      const result = { key, progress, wasStopped: stopped.delete(key), ...outcome };
      const wasLong = isWanted && outcome.reply && performance.now() - began > COSTLY_MS;
      if (result.wasStopped || wasLong) costly = [...costly, result].slice(-MOST_COSTLY_ANSWERS);
      if (!isWanted) return;
      clearTimeout(timer);
      setWaiting(undefined);
      setLast(result);
    };
    solver.ask(name, request, hear).then(
      (reply) => finish({ reply }),
      (error) => finish({ error }),
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
      solver.stop();
    };
  }, [solver, key, attempt]);
  const progress = (waiting ?? last).progress;
  return {
    reply: key && last.reply ? (local(last.reply) as Calls[Name][1]) : undefined,
    error: key ? last.error : undefined,
    isCurrent: last.key === key,
    isSlow: waiting !== undefined,
    wasStopped: last.key === key && !!last.wasStopped,
    progress: progress && local(progress),
    stop() {
      stopped.add(key);
      solver.stop();
    },
    again() {
      costly = costly.filter((it) => it.key !== key);
      setLast({});
      setAttempt(attempt + 1);
    },
  };
}
