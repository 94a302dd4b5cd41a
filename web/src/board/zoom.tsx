// The zoom of a board whose cells are too small to draw on.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as say from "../../generated/messages";
import { Button } from "../ui/controls";

/** Smaller cells can be zoomed in on. */
const AMPLE_CELL_PX = 24;

/** `frame` scrolls, and holds a drawing that is `cols` cells wide. */
export function useZoom(frame: RefObject<HTMLElement | null>, cols: number) {
  const [zoom, setZoom] = useState(1);
  const [width, setWidth] = useState(Number.POSITIVE_INFINITY);
  /** What was in the middle before the zoom, as shares of the whole. */
  const middle = useRef({ x: 0, y: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([it]) => setWidth(it?.contentRect.width || 1));
    observer.observe(frame.current?.firstElementChild as Element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const box = frame.current as HTMLElement;
    box.scrollLeft = middle.current.x * box.scrollWidth - box.clientWidth / 2;
    box.scrollTop = middle.current.y * box.scrollHeight - box.clientHeight / 2;
  }, [zoom]);
  const scale = (factor: number) => {
    const box = frame.current as HTMLElement;
    middle.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      y: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    };
    setZoom(zoom * factor);
  };
  return { zoom, cellPx: width / cols, scale };
}

export function ZoomButtons({ zoom, cellPx, scale }: ReturnType<typeof useZoom>) {
  const isAmple = cellPx >= AMPLE_CELL_PX;
  if (isAmple && zoom === 1) return null;
  return (
    <div class="zoom">
      <Button
        look="square"
        icon="minus"
        label={say.zoomOut()}
        disabled={zoom === 1}
        onClick={() => scale(1 / 2)}
      />
      <span>{zoom}×</span>
      <Button
        look="square"
        icon="plus"
        label={say.zoomIn()}
        disabled={isAmple}
        onClick={() => scale(2)}
      />
    </div>
  );
}
