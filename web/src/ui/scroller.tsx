import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as say from "../../generated/messages";

/** Something that may be too wide. A phone shows no scroll bar, so this says when there is more. */
export function Scroller(props: { class?: string; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  useEffect(() => {
    const box = element.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setCut(box.scrollWidth > box.clientWidth + 1));
    for (const it of [box, ...box.children]) observer.observe(it);
    return () => observer.disconnect();
  }, [props.children]);
  return (
    <div>
      {isCut && <p class="aside more">← {say.scrollSideways()} →</p>}
      <div ref={element} class={`scrolls ${props.class ?? ""}`}>
        {props.children}
      </div>
    </div>
  );
}
