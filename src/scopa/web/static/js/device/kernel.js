// Hard's kernel as WebAssembly, for the Python that runs in the same worker.

/**
 * A Python `memoryview`, as Pyodide hands it over.
 * @typedef {{getBuffer(type: "u8"): {data: Uint8Array, release(): void}}} PythonBytes
 */

/**
 * What `scopa/site/kernel.py` builds. `job` and `network` are places in `memory`.
 * @typedef {object} Kernel
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} job
 * @property {WebAssembly.Global} network
 * @property {(networkSize: number) => number} perform gives 0 unless it failed
 */

/**
 * The function for `use_webassembly`, in `scopa/bots/search/kernels.py`.
 * @param {string | URL} url
 * @returns {Promise<(job: PythonBytes, weights?: PythonBytes) => void>}
 */
export async function loadKernel(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  // Not by streaming, which fails on hosts that don't know the type of a .wasm file.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  const kernel = /** @type {Kernel} */ (/** @type {unknown} */ (instance.exports));
  const memory = new Uint8Array(kernel.memory.buffer);
  let networkSize = 0;

  return (job, weights) => {
    if (weights) {
      borrow(weights, (bytes) => {
        memory.set(bytes, kernel.network.value);
        networkSize = bytes.length;
      });
    }
    borrow(job, (bytes) => {
      const copy = memory.subarray(kernel.job.value, kernel.job.value + bytes.length);
      copy.set(bytes);
      if (kernel.perform(networkSize)) throw new Error("The kernel raised an exception.");
      bytes.set(copy);
    });
  };
}

/**
 * @param {PythonBytes} view
 * @param {(bytes: Uint8Array) => void} use
 */
function borrow(view, use) {
  const buffer = view.getBuffer("u8");
  try {
    use(buffer.data);
  } finally {
    buffer.release();
  }
}
