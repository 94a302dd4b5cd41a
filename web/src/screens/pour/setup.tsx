// The vessels, the rules and the goal.

import * as say from "../../../generated/messages";
import { Button, Choice, Select, Stepper, Toggle } from "../../ui/controls";
import { Scroller } from "../../ui/scroller";
import { entries, joined, type List, pour } from "./work";

const MOST_VESSELS = 16;

const OPEN = { tap: "on", drain: "on" } as const;
const CLOSED = { tap: "off", drain: "off" } as const;
const EXAMPLES = [
  [
    say.exampleHalves,
    { ...CLOSED, capacities: "8,5,3", start: "8,0,0", goal: "split", shares: "2" },
  ],
  [say.exampleJugs, { ...OPEN, capacities: "3,5", start: "0,0", goal: "measure", amount: "4" }],
  [
    say.exampleImpossible,
    { ...CLOSED, capacities: "10,7,6", start: "10,0,0", goal: "measure", amount: "5" },
  ],
] as const;

function Amounts({ list, label, blank }: { list: List; label: string; blank: string }) {
  const edit = (at: number, text: string) =>
    pour.set({ [list]: joined(entries(list).with(at, text.normalize("NFKC"))) }, `${list} ${at}`);
  return (
    <tr>
      <th>{label}</th>
      {entries(list).map((entry, at) => (
        <td key={at}>
          <input
            inputMode="numeric"
            aria-label={say.ofVessel(label, at + 1)}
            placeholder={blank}
            style={{ minWidth: `${Math.min(entry.length, 20) + 2}ch` }}
            value={entry}
            onInput={(event) => edit(at, event.currentTarget.value)}
          />
        </td>
      ))}
    </tr>
  );
}

function Vessels() {
  const count = entries("capacities").length;
  const resize = (count: number) =>
    pour.set({
      capacities: joined(entries("capacities", count).map((it) => it || "2")),
      start: joined(entries("start", count)),
      reach: joined(entries("reach", count)),
    });
  return (
    <>
      <div class="row">
        <h3>{say.vessels()}</h3>
        <span class="actions">
          <Button
            look="square"
            icon="minus"
            label={say.removeVessel()}
            disabled={count < 2}
            onClick={() => resize(count - 1)}
          />
          <Button
            look="square"
            icon="plus"
            label={say.addVessel()}
            disabled={count >= MOST_VESSELS}
            onClick={() => resize(count + 1)}
          />
        </span>
      </div>
      <Scroller>
        <table class="amounts">
          <tbody>
            <tr>
              <td />
              {entries("capacities").map((_, at) => (
                <th key={at}>#{at + 1}</th>
              ))}
            </tr>
            <Amounts list="capacities" label={say.capacity()} blank="" />
            <Amounts list="start" label={say.atStart()} blank="0" />
            {pour.now.goal === "reach" && (
              <Amounts list="reach" label={say.goal()} blank={say.anyAmount()} />
            )}
          </tbody>
        </table>
      </Scroller>
      <div class="row">
        <Toggle label={say.hasTap()} {...pour.bind("tap")} />
        <Toggle label={say.hasDrain()} {...pour.bind("drain")} />
      </div>
    </>
  );
}

export function Setup() {
  const { goal } = pour.now;
  const goals = {
    split: say.goalSplit(),
    measure: say.goalMeasure(),
    total: say.goalTotal(),
    reach: say.goalReach(),
    explore: say.goalExplore(),
  };
  const costs = { moves: say.fewestMoves(), volume: say.leastVolume() };
  return (
    <section class="card">
      <Vessels />
      <h3>{say.goal()}</h3>
      <Choice look="chips" label={say.goal()} options={goals} {...pour.bind("goal")} />
      <div class="row">
        {goal === "split" && <Stepper label={say.shares()} least={1} {...pour.bind("shares")} />}
        {(goal === "measure" || goal === "total") && (
          <Stepper label={say.amount()} {...pour.bind("amount")} />
        )}
        {goal !== "explore" && (
          <Select label={say.bestMeans()} options={costs} {...pour.bind("cost")} />
        )}
      </div>
      <h3>{say.examples()}</h3>
      <div class="row">
        {EXAMPLES.map(([name, example]) => (
          <Button key={name()} label={name()} onClick={() => pour.set(example)} />
        ))}
      </div>
    </section>
  );
}
