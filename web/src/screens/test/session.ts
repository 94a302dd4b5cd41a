// One test of a program: the tester in the solver's worker asks, and the host builds and runs.

import { signal } from "@preact/signals";
import type { Download } from "../../programs/download";
import { Host } from "../../programs/host";
import { Ended } from "../../remote";
import type { Localized } from "../../settings";
import type { Calls, Outcome, Progress, Report, Turn } from "../../solver/protocol";
import { Solver } from "../../solver/solver";

type Order = Calls["test"][0];

export type Session = {
  order: Order;
  /** Only while it runs. */
  stop?(): void;
  progress?: Localized<Progress>;
  download?: Download;
  /** It is there while the faulty line is still sought. */
  report?: Localized<Report>;
  error?: unknown;
};

/** The latest test, which goes on while other screens are shown. */
export const session = signal<Session | undefined>(undefined);

const tester = new Solver();

async function carryOut(host: Host, turn: Exclude<Turn, { report: Report }>): Promise<Outcome> {
  try {
    if ("found" in turn) return "shown";
    if ("build" in turn) return { built: await host.build(turn.build) };
    return { ran: await host.run(turn.program, turn.run) };
  } catch (error) {
    if (error instanceof Ended) return "stopped";
    throw error;
  }
}

export async function runTest(order: Order) {
  if (session.value?.stop) return;
  const update = (news: Partial<Session>) => {
    session.value = { order, ...session.value, ...news };
  };
  const host = new Host((it) => update({ download: it.loaded < it.total ? it : undefined }));
  const hear = (progress: Localized<Progress>) => update({ progress, download: undefined });
  session.value = { order, stop: () => host.stop() };
  try {
    let turn = await tester.ask("test", order, hear);
    while (!("report" in turn.en)) {
      if ("found" in turn.en) update({ report: turn.en.found });
      turn = await tester.ask("resume", await carryOut(host, turn.en), hear);
    }
    const { en, zh } = turn as Localized<{ report: Report }>;
    const report = { en: en.report, zh: zh.report };
    session.value = { order, report };
  } catch (error) {
    // A test that is stopped while its problem is set up has no report to say so.
    session.value = {
      order,
      report: session.value?.report,
      error: host.isStopped ? new Ended() : error,
    };
  }
}
