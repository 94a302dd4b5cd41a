// A board that takes a mouse, a finger and keys.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Board, Shade } from "../solver/protocol";
import { offset, place } from "./edit";
import { Ground } from "./layers";
import { type Point, useStrokes } from "./strokes";
import { useZoom, ZoomButtons } from "./zoom";

/** A cell under the pointer, and its neighbour across the nearest border. */
export type Spot = { cell: number; across?: number; isAtBorder: boolean; isCentral: boolean };

const LARGEST_CELL_PX = 72;
/** The ends are drawn as on cells of at least this size, so that they can be found on any board. */
const LEAST_END_CELL_PX = 26;
/** In cells. */
const BORDER_REACH = 0.22;

function spotAt(board: Board, [x, y]: Point): Spot | undefined {
  if (x < 0 || y < 0 || x >= board.cols || y >= board.rows) return undefined;
  const cell = Math.floor(y) * board.cols + Math.floor(x);
  const [right, down] = [(x % 1) - 0.5, (y % 1) - 0.5];
  const [near, far] = [Math.abs(right), Math.abs(down)].sort((a, b) => b - a) as [number, number];
  const isSideways = near === Math.abs(right);
  return {
    cell,
    across: offset(board, cell, isSideways ? [0, Math.sign(right) || 1] : [Math.sign(down), 0]),
    isAtBorder: near > 0.5 - BORDER_REACH && far < BORDER_REACH,
    isCentral: near <= 0.5 - BORDER_REACH,
  };
}

function spotsAlong(board: Board, [fromX, fromY]: Point, [x, y]: Point) {
  const count = Math.ceil(Math.hypot(x - fromX, y - fromY) / BORDER_REACH) || 1;
  const shares = Array.from({ length: count }, (_, at) => (at + 1) / count);
  return shares.flatMap(
    (it) => spotAt(board, [fromX + (x - fromX) * it, fromY + (y - fromY) * it]) ?? [],
  );
}

export function BoardView(props: {
  board: Board;
  label: string;
  shades?: Shade[];
  cursor: number;
  /** Otherwise the cursor is shown only to those who use keys. */
  showsCursor?: boolean;
  /** Whether a finger drags from here at once, rather than scrolling. When zoomed in, only the cursor can. */
  isHandle?(cell: number): boolean;
  /** Every spot that a stroke passes, however fast it is. */
  onStroke(spots: Spot[], isFirst: boolean): void;
  onTap?(spot: Spot): void;
  /** Whether the key was used. */
  onKey(event: KeyboardEvent): boolean;
  children: ComponentChildren;
}) {
  const { board, cursor } = props;
  const [frame, drawing] = [useRef<HTMLDivElement>(null), useRef<SVGSVGElement>(null)];
  const zoom = useZoom(frame, board.cols);
  const strokes = useStrokes({
    pointOf({ clientX, clientY }) {
      const { left, top, width, height } = (drawing.current as Element).getBoundingClientRect();
      return [((clientX - left) / width) * board.cols, ((clientY - top) / height) * board.rows];
    },
    isHandle(point) {
      const cell = spotAt(board, point)?.cell;
      return cell !== undefined && (zoom.zoom === 1 || cell === cursor) && !!props.isHandle?.(cell);
    },
    onTap(point) {
      const spot = spotAt(board, point);
      if (spot) props.onTap?.(spot);
    },
    onDraw: (to, from) => props.onStroke(spotsAlong(board, from ?? to, to), !from),
  });
  useEffect(() => {
    const marker = frame.current?.querySelector(":focus-visible .cursor");
    marker?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor]);
  const [row, col] = place(board, cursor);
  const style = {
    "--shape": board.cols / board.rows,
    "--widest": `${board.cols * LARGEST_CELL_PX}px`,
    "--zoom": zoom.zoom,
    "--end-scale": Math.max(1, LEAST_END_CELL_PX / zoom.cellPx),
  };
  return (
    <div class="viewer" style={style}>
      <div
        ref={frame}
        class="board"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
        tabIndex={0}
        aria-label={props.label}
        onKeyDown={(event) => props.onKey(event) && event.preventDefault()}
      >
        <div {...strokes}>
          <svg ref={drawing} viewBox={`0 0 ${board.cols} ${board.rows}`} aria-hidden="true">
            <Ground board={board} shades={props.shades} />
            {props.children}
            <rect
              class={props.showsCursor ? "cursor shown" : "cursor"}
              x={col}
              y={row}
              width="1"
              height="1"
              rx="0.15"
            />
          </svg>
        </div>
      </div>
      <ZoomButtons {...zoom} />
    </div>
  );
}
