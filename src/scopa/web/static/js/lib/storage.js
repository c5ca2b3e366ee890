/** What this browser remembers, as `{format, data}` under `scopa.*` keys. Play goes on without it. */

export const FORMAT = 1;

let failed = false;

/** False once a write has failed, as it does when storage is blocked or full. */
export const remembers = () => !failed;

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @template Data
 * @param {string} name
 * @param {(data: unknown) => Data} clean turns anything at all into valid data
 */
export function stored(name, clean) {
  const key = `scopa.${name}`;
  /** Stands in for storage that can't or mustn't be written. @type {Data | undefined} */
  let unsaved;

  /** @returns {{text: string | null, format?: unknown, data?: unknown}} */
  function load() {
    let text = null;
    try {
      text = localStorage.getItem(key);
      const { format, data } = JSON.parse(text ?? "");
      return { text, format, data };
    } catch {
      return { text };
    }
  }

  function read() {
    const { format, data } = load();
    return unsaved ?? clean(format === FORMAT ? data : undefined);
  }

  /** @param {Data} data @returns {boolean} whether it will outlast this page */
  function write(data) {
    const { text, format } = load();
    unsaved = data;
    // A later release wrote this, and will want it back whole.
    if (typeof format === "number" && format > FORMAT) return false;
    try {
      if (text !== null && format !== FORMAT) localStorage.setItem(`${key}.damaged`, text);
      localStorage.setItem(key, JSON.stringify({ format: FORMAT, data }));
      unsaved = undefined;
    } catch {
      failed = true;
    }
    return unsaved === undefined;
  }

  return { read, write };
}
