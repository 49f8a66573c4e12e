// A double tap is one wish. Its second half must not land on whatever the first has put there.

const doubleTapMs = 500;
const doubleTapPixels = 24;

/** @type {WeakSet<Event>} */
const secondTaps = new WeakSet();

/**
 * A control with data-repeats gets its own second taps, and may ask.
 * @param {Event} event
 */
export function isSecondTap(event) {
  return secondTaps.has(event);
}

/** @param {Event} event */
function repeaterOf({ target }) {
  return target instanceof Element ? target.closest("[data-repeats]") : null;
}

export function guardAgainstSecondTaps() {
  /** @type {{event: MouseEvent, repeater: Element | null} | undefined} */
  let first;

  /** @param {MouseEvent} event */
  function guard(event) {
    // A key, a screen reader or a script has aimed at no place.
    if (event.detail === 0) return;
    const repeater = repeaterOf(event);
    if (first && event.timeStamp - first.event.timeStamp < doubleTapMs) {
      const { clientX, clientY } = first.event;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < doubleTapPixels) {
        secondTaps.add(event);
        if (!repeater || repeater !== first.repeater) {
          event.preventDefault();
          return event.stopPropagation();
        }
      }
    }
    first = { event, repeater };
  }

  addEventListener("click", guard, { capture: true });
}
