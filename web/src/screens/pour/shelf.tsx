// The vessels with their water, and the moves that brought it there.

import * as say from "../../../generated/messages";
import type { Move, Vessels } from "../../solver/protocol";
import { Icon } from "../../ui/icon";
import { Scroller } from "../../ui/scroller";

/** A vessel's index, or one of the two places that are no vessels. */
export type Spot = number | "tap" | "drain";

/** The smallest vessel keeps this share of the largest one's height. */
const LEAST_HEIGHT = 0.16;

export function Shelf(props: {
  vessels: Vessels;
  levels: string[];
  hasTap: boolean;
  hasDrain: boolean;
  showsTotal: boolean;
  /** The ends of the move just made, or the source that the player has chosen. */
  from?: Spot;
  to?: Spot;
  /** A move that is only suggested. */
  advised?: { from?: Spot; to?: Spot };
  onPick?(spot: Spot): void;
}) {
  const { vessels, levels, from, to, advised, onPick } = props;
  const largest = Math.max(...vessels.capacities.map(Number));
  const button = (spot: Spot, label: string) => ({
    class: `spot ${spot === from ? "from" : spot === to ? "to" : ""}`,
    disabled: !onPick,
    "aria-label": label,
    "aria-pressed": spot === from,
    onClick: () => onPick?.(spot),
  });
  const advice = (spot: Spot) =>
    (spot === advised?.from && <span class="advice">{say.advisedFrom()}</span>) ||
    (spot === advised?.to && <span class="advice">{say.advisedTo()}</span>);
  const fixture = (spot: "tap" | "drain", label: string) => (
    <button type="button" {...button(spot, label)}>
      {advice(spot)}
      <Icon name={spot} />
      <small>{label}</small>
    </button>
  );
  const total = levels.reduce((sum, level) => sum + BigInt(level), 0n);
  return (
    <>
      <Scroller class="shelf">
        {props.hasTap && fixture("tap", say.tap())}
        {vessels.capacities.map((capacity, at) => {
          const [level, wanted] = [levels[at] ?? "0", vessels.wanted[at]];
          const share = (amount: string) => Number(amount) / Number(capacity);
          const style = {
            "--height": Math.max(Number(capacity) / largest, LEAST_HEIGHT),
          };
          return (
            <button
              key={at}
              type="button"
              {...button(at, say.vesselHolds(at + 1, level, capacity))}
            >
              {advice(at)}
              <span class="glass" style={style}>
                <i class="water" style={{ height: `${100 * share(level)}%` }} />
                {wanted && share(wanted) <= 1 && (
                  <i class="wanted" style={{ bottom: `${100 * share(wanted)}%` }} />
                )}
              </span>
              <b class={level === wanted ? "met" : ""}>{level}</b>
              <small>{say.vesselSize(at + 1, capacity)}</small>
            </button>
          );
        })}
        {props.hasDrain && fixture("drain", say.drain())}
      </Scroller>
      {props.showsTotal && <p class="total">{say.together(`${total}`)}</p>}
    </>
  );
}

export function Moves(props: { moves: Move[]; done: number; onPick(done: number): void }) {
  return (
    <ol class="moves">
      {props.moves.map(({ text, after }, at) => (
        <li key={at}>
          <button
            type="button"
            tabIndex={-1}
            aria-current={at + 1 === props.done}
            onClick={() => props.onPick(at + 1)}
          >
            <small>{at + 1}</small>
            {text}
            <code>{after.join(" · ")}</code>
          </button>
        </li>
      ))}
    </ol>
  );
}
