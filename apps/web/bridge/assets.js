/** Whether this is noughts.html, which has no host and carries the site's files within it. */
export const isOneFile = document.getElementById("files") !== null;

/** @param {string} url One of the site's files. */
export function located(url) {
  return document.getElementById(url)?.textContent ?? url;
}

/** @param {string} url */
export async function fetchAsset(url) {
  const response = await fetch(located(url));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/**
 * Large files are stored compressed, since not every file host compresses what it sends.
 * @param {string} url
 */
export async function fetchPacked(url) {
  const { body } = await fetchAsset(url);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
