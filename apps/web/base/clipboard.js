/**
 * Copies a field's text, and leaves it selected so that it can be copied by hand if that fails.
 * @param {HTMLInputElement} field
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http, as on a home network, has no navigator.clipboard.
    field.focus();
    return document.execCommand("copy");
  }
}
