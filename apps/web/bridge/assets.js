/** @param {string} url */
export async function fetchAsset(url) {
  const response = await fetch(url);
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
