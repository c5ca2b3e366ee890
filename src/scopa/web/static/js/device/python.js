/** Starts Python with our packages and the kernel in it. */

import { loadKernel } from "./kernel.js";

/** @typedef {(message: string, content: ArrayBuffer) => Iterable<string | undefined>} Respond see device/routes.py */

/** @param {URL} folder holds what `scopa site` builds for the device @returns {Promise<Respond>} */
export async function startPython(folder) {
  const at = (/** @type {string} */ name) => new URL(name, folder).href;
  const [pyodide, packages, kernel] = await Promise.all([
    Promise.all([import(at("pyodide/pyodide.js")), import(at("pyodide/pyodide.asm.js"))]).then(
      ([loader, asm]) => loader.loadPyodide({ indexURL: at("pyodide/"), createPyodideModule: asm.default }),
    ),
    fetch(at("scopa.zip")).then((response) => response.arrayBuffer()),
    loadKernel(at("kernel.wasm")),
  ]);
  pyodide.unpackArchive(packages, "zip");
  pyodide.pyimport("scopa.bots.search.kernels").use_webassembly(kernel);
  const { respond } = pyodide.pyimport("scopa.device.routes");

  return function* (message, content) {
    const bytes = pyodide.toPy(content);
    const steps = respond(message, bytes);
    bytes.destroy();
    // Iterating to the end frees the generator.
    yield* steps;
  };
}
