// The tokens of this browser's seats. Each has its own key, so two tabs cannot lose each other's.

import { forget, keep, keysStartingWith, recall } from "../base/storage.js";

/** @typedef {{id: string, token: string, takenAt: number, isDone?: boolean}} Seat */

const prefix = "seat.";
const mostDoneSeats = 200;

/** @param {string} id */
function findSeat(id) {
  const seat = /** @type {Partial<Seat> | null} */ (recall(prefix + id));
  return seat?.id === id && typeof seat.token === "string" ? /** @type {Seat} */ (seat) : undefined;
}

function newestFirst() {
  return keysStartingWith(prefix)
    .flatMap((key) => findSeat(key.slice(prefix.length)) ?? [])
    .sort((one, another) => another.takenAt - one.takenAt);
}

/** @param {string} id */
export function tokenFor(id) {
  return findSeat(id)?.token;
}

/** @param {import("./protocol.js").Ticket} ticket */
export function keepSeat({ id, token }) {
  if (tokenFor(id) === token) return;
  keep(prefix + id, { id, token, takenAt: Date.now() });
  const done = newestFirst().filter((seat) => seat.isDone);
  for (const seat of done.slice(mostDoneSeats)) forgetSeat(seat.id);
}

/**
 * Takes a seat off the list of games in progress. Its link still leads back to it.
 * @param {string} id
 */
export function retireSeat(id) {
  const seat = findSeat(id);
  if (seat && !seat.isDone) keep(prefix + id, { ...seat, isDone: true });
}

/** @param {string} id */
export function forgetSeat(id) {
  forget(prefix + id);
}

export function seatsInPlay() {
  return newestFirst().filter((seat) => !seat.isDone);
}
