// Runs the core. It borrows the browser's Unicode tables, clocks and randomness, so as to stay small.

/** @typedef {(bytes: Uint8Array, option: string) => string | Uint8Array | undefined | void} Service */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const wasi = { success: 0, badFile: 8, wallClock: 0 };

/** @param {Uint8Array} bytes */
export function textOf(bytes) {
  return decoder.decode(bytes);
}

/**
 * As src/base/browser/xml.cpp reads them: each element where it ends.
 * @param {Document} xml
 */
function fieldsOf(xml) {
  const error = xml.querySelector("parsererror");
  if (error) return `parsererror\0${error.querySelector("div")?.textContent ?? error.textContent}`;
  /** @type {(element: Element) => string} */
  const fields = ({ children, nodeName, attributes, textContent }) =>
    [...children].map(fields).join("") +
    `${nodeName}\0${children.length ? "" : textContent}\0` +
    `${[...attributes].map(({ name, value }) => `${name}\0${value}\0`).join("")}\0`;
  return fields(xml.documentElement);
}

/** @type {Record<string, Service>} */
const commonServices = {
  toNfc: (bytes) => textOf(bytes).normalize(),
  toLower: (bytes) => textOf(bytes).toLowerCase(),
  decode(bytes, encoding) {
    try {
      return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
    } catch {
      return undefined;
    }
  },
  readXml: (bytes) => fieldsOf(new DOMParser().parseFromString(textOf(bytes), "text/xml")),
  localTime(seconds) {
    const time = new Date(Number(textOf(seconds)) * 1000);
    time.setTime(time.getTime() - time.getTimezoneOffset() * 60_000);
    return time.toJSON()?.slice(0, 16).replace("T", " ");
  },
  fail(cause) {
    throw new Error(textOf(cause));
  },
};

/**
 * As src/base/browser/characters.cpp numbers them.
 * @param {number} code
 */
function category(code) {
  const character = String.fromCodePoint(code);
  if (/\p{Zs}/u.test(character)) return 1;
  if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(character)) return 2;
  return /\p{M}/u.test(character) ? 3 : 0;
}

/**
 * The little of WASI that the C library asks for. There are no files and no environment.
 * @param {() => ArrayBuffer} memory
 */
function systemCalls(memory) {
  return {
    /** @type {(clock: number, precision: bigint, place: number) => number} */
    clock_time_get(clock, _precision, place) {
      const milliseconds = clock === wasi.wallClock ? Date.now() : performance.now();
      const nanoseconds = BigInt(Math.round(milliseconds * 1000)) * 1000n;
      new DataView(memory()).setBigUint64(place, nanoseconds, true);
      return wasi.success;
    },
    /** @type {(place: number, size: number) => number} */
    random_get(place, size) {
      crypto.getRandomValues(new Uint8Array(memory(), place, size));
      return wasi.success;
    },
    environ_sizes_get: () => wasi.success,
    environ_get: () => wasi.success,
  };
}

/**
 * @param {WebAssembly.Module} module
 * @param {Record<string, Service>} ownServices
 * @returns {Promise<(entry: "command" | "work", input: object, attachment?: Uint8Array) => any>}
 */
export async function instantiate(module, ownServices) {
  /** @type {Record<string, string | Uint8Array | undefined>} */
  let inputs = {};
  let output = "";
  /** @type {Uint8Array} */
  let answer = new Uint8Array();
  /** @type {Record<string, Service>} */
  const services = {
    ...commonServices,
    ...ownServices,
    input: (name) => inputs[textOf(name)],
    output: (bytes) => void (output = textOf(bytes)),
  };
  /** @type {() => ArrayBuffer} */
  const memory = () => /** @type {WebAssembly.Memory} */ (exports.memory).buffer;
  /** @type {(place: number, size: number) => Uint8Array} */
  const at = (place, size) => new Uint8Array(memory(), place, size);

  const page = {
    category,
    /** @type {(...placesAndSizes: [number, number, number, number, number, number]) => number} */
    call(name, nameSize, bytes, size, option, optionSize) {
      const service = services[textOf(at(name, nameSize))];
      const given = service?.(at(bytes, size), textOf(at(option, optionSize)));
      if (given === undefined) return -1;
      answer = typeof given === "string" ? encoder.encode(given) : given;
      return answer.length;
    },
    /** @param {number} place */
    takeAnswer: (place) => at(place, answer.length).set(answer),
  };
  const refusals = WebAssembly.Module.imports(module).map(({ name }) => [name, () => wasi.badFile]);
  const system = { ...Object.fromEntries(refusals), ...systemCalls(memory) };
  /** @type {WebAssembly.Instance} */
  const { exports } = await WebAssembly.instantiate(module, {
    page,
    wasi_snapshot_preview1: system,
  });
  /** @param {string} name */
  const run = (name) => /** @type {() => void} */ (exports[name])();
  run("_initialize");

  return (entry, input, attachment) => {
    inputs = { text: JSON.stringify(input), attachment };
    run(entry);
    inputs = {};
    return JSON.parse(output);
  };
}
