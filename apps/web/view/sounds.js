// Plays the scores of art/sounds.json, as art/README.md describes them.

import scores from "../../../art/sounds.json";

const riseSeconds = 0.004;
/** A sound that the browser has held back for longer would only puzzle. */
const latestMs = 400;
const restAfterMs = 2000;

/** @type {AudioContext | undefined} */
let speaker;
let restTimer = 0;

/**
 * @param {AudioContext} context
 * @param {{at: number, hertz: number, seconds: number, gain: number}} note
 */
function strike(context, { at, hertz, seconds, gain }) {
  const start = context.currentTime + at;
  const wave = new OscillatorNode(context, { frequency: hertz });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + riseSeconds)
    .exponentialRampToValueAtTime(gain / 1000, start + seconds);
  wave.connect(volume).connect(context.destination);
  wave.start(start);
  wave.stop(start + seconds);
}

/** @param {import("../bridge/protocol.js").Sound} name */
export async function playSound(name) {
  // Browsers allow no sound before the first tap or key.
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    const context = (speaker ??= new AudioContext());
    const asked = performance.now();
    clearTimeout(restTimer);
    await context.resume();
    if (performance.now() - asked < latestMs)
      for (const note of scores[name]) strike(context, note);
    // A running context works even in silence.
    clearTimeout(restTimer);
    restTimer = setTimeout(() => context.suspend(), restAfterMs);
  } catch {
    // With no speaker, the game is the same.
  }
}
