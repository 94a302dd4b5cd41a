// Tells a stroke from a scroll or a pinch.
//
// A mouse or a pen draws at once. A finger draws by a tap, or by a drag once it has been held
// still. Otherwise the browser takes the gesture, cancels the pointer, and nothing is drawn.

import { useEffect, useRef } from "preact/hooks";

/** In cells, from the top left corner. */
export type Point = [x: number, y: number];

const HOLD_MS = 450;
/** A finger that has moved less than this is still. */
const SLOP_PX = 8;

type Stroke = {
  first: PointerEvent;
  /** The last point that was drawn. */
  last?: Point;
  isHeld: boolean;
  hasMoved?: boolean;
};

/** The properties of the element that is drawn on. */
export function useStrokes(board: {
  pointOf(event: PointerEvent): Point;
  /** Whether a finger drags from here without being held first. */
  isHandle(point: Point): boolean;
  /** A stroke's first point comes from nowhere. */
  onDraw(to: Point, from?: Point): void;
  /** A stroke has ended where it began. */
  onTap(at: Point): void;
}) {
  const current = useRef<Stroke>(null);
  const strokeOf = (event: PointerEvent) =>
    current.current?.first.pointerId === event.pointerId ? current.current : undefined;
  const draw = (stroke: Stroke, event: PointerEvent) => {
    const [from, to] = [stroke.last, board.pointOf(event)];
    stroke.last = to;
    board.onDraw(to, from);
  };
  const end = () => {
    current.current = null;
  };
  useEffect(() => {
    // A pinch's second finger may land anywhere.
    addEventListener("pointerdown", end, { capture: true });
    return () => removeEventListener("pointerdown", end, { capture: true });
  }, []);
  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const isFinger = event.pointerType === "touch";
      current.current = { first: event, isHeld: !isFinger || board.isHandle(board.pointOf(event)) };
      if (!isFinger) draw(current.current, event);
    },
    onPointerMove(event: PointerEvent) {
      const stroke = strokeOf(event);
      if (!stroke) return;
      const { clientX, clientY, timeStamp } = stroke.first;
      stroke.isHeld ||= !stroke.hasMoved && event.timeStamp - timeStamp > HOLD_MS;
      stroke.hasMoved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP_PX;
      if (stroke.isHeld && stroke.hasMoved && !stroke.last) draw(stroke, stroke.first);
      if (stroke.last && stroke.hasMoved) draw(stroke, event);
    },
    onPointerUp(event: PointerEvent) {
      const stroke = strokeOf(event);
      if (stroke && !stroke.last && !stroke.hasMoved) draw(stroke, stroke.first);
      if (stroke && !stroke.hasMoved) board.onTap(board.pointOf(stroke.first));
      end();
    },
    onPointerCancel: end,
    onTouchMove(event: TouchEvent) {
      if (current.current?.isHeld && event.cancelable) event.preventDefault();
    },
    // A finger that is held would open a menu.
    onContextMenu: (event: Event) => current.current && event.preventDefault(),
  };
}
