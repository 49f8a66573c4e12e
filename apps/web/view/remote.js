import { createContext } from "preact";

/**
 * How a control reaches the core.
 * @typedef {object} Remote
 * @property {(key: string, value?: string, file?: Uint8Array) => Promise<void>} act
 * @property {() => void} awaitFrame Lets what is drawn already reach the screen before the next act.
 * @property {(cells: string[]) => string[]} describe
 * @property {string} [pressed] The key of the control that brought this view about.
 */

export const RemoteContext = createContext(
  /** @type {Remote} */ ({ act: async () => {}, awaitFrame() {}, describe: () => [] }),
);
