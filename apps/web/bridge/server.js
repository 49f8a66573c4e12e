// HTTP to the server that the page came from, if it came from one.

import { isOneFile } from "./assets.js";

/** @import { Language } from "./protocol.js" */

const patienceMs = 15_000;

/**
 * @param {{url: string, body?: string, token?: string}} request With a body it is a POST.
 * @returns {Promise<{status: number, body: string}>} The status is 0 if nothing answered.
 */
export async function ask({ url, body, token }) {
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body: body || undefined,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: AbortSignal.timeout(patienceMs),
    });
    return { status: response.status, body: await response.text() };
  } catch {
    return { status: 0, body: "" };
  }
}

/**
 * A file host may answer any address with a page of its own.
 * @param {string} body
 * @returns {Language[] | undefined}
 */
function languagesIn(body) {
  try {
    return JSON.parse(body).languages;
  } catch {
    return undefined;
  }
}

/**
 * Asks until something answers: a server of Noughts, or a plain file host.
 * @param {(languages: Language[] | undefined) => void} found Given none if there is no server.
 */
export async function lookForServer(found) {
  if (isOneFile) return found(undefined);
  for (let pauseMs = 1000; ; pauseMs = Math.min(2 * pauseMs, 30_000)) {
    const { status, body } = await ask({ url: "api/menu?lang=en" });
    found(languagesIn(body));
    if (status !== 0 && status !== 429 && status < 500) return;
    await new Promise((resolve) => {
      setTimeout(resolve, pauseMs);
      addEventListener("online", resolve, { once: true });
    });
  }
}
