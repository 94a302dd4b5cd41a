import type { Place } from "../../solver/protocol";
import { OFF, Store } from "../../store";

/** Each holds what was typed for every vessel, with commas between. */
export type List = "capacities" | "start" | "reach";

/** A typed comma, in a list. */
const COMMA = "%2C";

export const pour = new Store(
  "pour",
  {
    capacities: "8,5,3",
    start: "8,0,0",
    tap: OFF,
    drain: OFF,
    goal: ["split", "measure", "reach", "explore", "total"],
    amount: "4",
    shares: "2",
    reach: "4,4,",
    cost: ["moves", "volume"],
    mode: ["watch", "hand"],
    /** The moves made by hand, and the puzzle that they were made in. */
    moves: "",
    playedOn: "",
  },
  { unlinked: ["moves", "playedOn"], formerly: { poured: { moves: "moves", playedOn: "puzzle" } } },
);

export function entries(list: List, count = pour.now.capacities.split(",").length) {
  const given = pour.now[list].split(",");
  return Array.from({ length: count }, (_, at) => given[at]?.replaceAll(COMMA, ",") ?? "");
}

export const joined = (entries: string[]) => entries.map((it) => it.replaceAll(",", COMMA)).join();

function puzzle() {
  const { mode, moves, playedOn, ...puzzle } = pour.now;
  return puzzle;
}

export function question() {
  const [capacities, start, reach] = [entries("capacities"), entries("start"), entries("reach")];
  return { ...puzzle(), capacities, start, reach };
}

export function movesByHand() {
  const isCurrent = pour.now.playedOn === JSON.stringify(puzzle());
  const place = (text: string) => (text ? Number(text) : null);
  const moves = isCurrent ? pour.now.moves.split(" ").filter(Boolean) : [];
  return moves.map((move) => move.split(">").map(place) as [Place, Place]);
}

export function setMovesByHand(moves: [Place, Place][]) {
  const text = moves.map((move) => move.join(">")).join(" ");
  pour.set({ playedOn: JSON.stringify(puzzle()), moves: text });
}
