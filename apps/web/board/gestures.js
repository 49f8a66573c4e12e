/** @import { Point } from "./camera.js" */

/** How far a press may wander before it pans. */
export const slack = 12;

/**
 * @typedef {object} Listener
 * @property {(at: Point, isTouch: boolean, event: MouseEvent, releasedAt?: Point) => void} tapped
 * @property {(at: Point) => boolean} lifted A finger, well before its click. True if that was all.
 * @property {(at: Point | undefined) => void} hovered
 * @property {() => boolean} canPan If not, a press that slips is still a tap where it began.
 * @property {(by: Point) => void} panned
 * @property {(factor: number, at: Point) => void} [zoomed] Left out on a board that cannot zoom.
 */

/** @param {Point[]} points One finger or two. */
function grip([one = { x: 0, y: 0 }, another = one]) {
  return {
    x: (one.x + another.x) / 2,
    y: (one.y + another.y) / 2,
    spread: Math.hypot(one.x - another.x, one.y - another.y),
  };
}

/**
 * Turns a mouse, a pen or fingers into taps, drags and pinches.
 * @param {HTMLElement} element
 * @param {Listener} listener
 */
export function watchGestures(element, listener) {
  /** @type {Map<number, Point>} */
  const presses = new Map();
  let isDrag = false;
  let isTouch = false;
  let isSpent = false;
  /** @type {Point | undefined} */
  let start;

  /** @param {MouseEvent} event */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) presses.clear();
    presses.set(event.pointerId, (start = pointOf(event)));
    isDrag = presses.size > 1;
    isTouch = event.pointerType === "touch";
  });

  element.addEventListener("pointermove", (event) => {
    const [from, to] = [presses.get(event.pointerId), pointOf(event)];
    if (!from || event.buttons === 0) {
      if (event.pointerType !== "touch") listener.hovered(to);
      return;
    }
    isDrag ||= listener.canPan() && Math.hypot(to.x - from.x, to.y - from.y) > slack;
    if (!isDrag) return;
    element.setPointerCapture(event.pointerId);
    const before = grip([...presses.values()]);
    presses.set(event.pointerId, to);
    const after = grip([...presses.values()]);
    listener.panned({ x: after.x - before.x, y: after.y - before.y });
    if (before.spread > 0 && after.spread > 0)
      listener.zoomed?.(after.spread / before.spread, after);
  });

  element.addEventListener("pointerup", (event) => {
    const [from, to] = [presses.get(event.pointerId), pointOf(event)];
    presses.delete(event.pointerId);
    const isTap = from && !isDrag && Math.hypot(to.x - from.x, to.y - from.y) <= slack;
    isSpent = Boolean(isTouch && isTap && listener.lifted(from));
  });
  element.addEventListener("touchend", (event) => isSpent && event.preventDefault());
  element.addEventListener("pointercancel", (event) => presses.delete(event.pointerId));
  element.addEventListener("pointerleave", () => listener.hovered(undefined));

  // A screen reader sends only a click, which counts no presses.
  element.addEventListener("click", (event) => {
    const end = pointOf(event);
    if (event.detail === 0 || !start) listener.tapped(end, isTouch, event);
    else if (!isDrag && !isSpent) listener.tapped(start, isTouch, event, end);
  });

  element.addEventListener(
    "wheel",
    (event) => {
      if (!listener.zoomed) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a touchpad arrives as small turns of the wheel, with Ctrl.
      listener.zoomed(2 ** (-pixels / (event.ctrlKey ? 100 : 400)), pointOf(event));
    },
    { passive: false },
  );
}
