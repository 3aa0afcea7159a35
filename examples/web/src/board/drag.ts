// A man that follows the pointer.

import type { Point } from "./geometry";

/** A pointer that has gone no further than so many pixels has only clicked. */
const SLACK = 5;

/** `onEnd` gets the place on the screen where the man was let go, or nothing if he was only clicked. */
export function drag(down: PointerEvent, man: SVGElement, onEnd: (place: Point | null) => void): void {
  const done = new AbortController();
  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    action: (event: PointerEvent) => void,
  ): void => {
    window.addEventListener(type, (event) => event.pointerId === down.pointerId && action(event), done);
  };
  const end = (place: Point | null): void => {
    done.abort();
    man.remove();
    onEnd(place);
  };
  man.classList.add("dragged");
  on("pointermove", ({ clientX, clientY }) => {
    if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLACK && !man.isConnected)
      document.body.append(man);
    man.style.translate = `${clientX}px ${clientY}px`;
  });
  on("pointerup", ({ clientX, clientY }) => end(man.isConnected ? { x: clientX, y: clientY } : null));
  on("pointercancel", () => end(null));
}
