// Pyodide with the kernel plugged in, for pyodide.py. Each line is a pickled call, and so is each answer.

import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { loadKernel } from "../../src/scopa/web/static/js/device/kernel.js";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/src", fileURLToPath(new URL("../../src", import.meta.url)));
const answer = pyodide.runPython(`
import pickle, sys
sys.path.append("/src")
sys.dont_write_bytecode = True
lambda line: pickle.dumps(pickle.loads(bytes.fromhex(line))(), 5).hex()
`);
const module = await readFile(`${folder}/kernel.wasm`, "base64");
const kernel = await loadKernel(`data:;base64,${module}`);
pyodide.pyimport("scopa.bots.search.kernels").use_webassembly(kernel);

for await (const line of createInterface({ input: process.stdin })) console.log(answer(line));
