/** `node tools/compat/check.js FOLDER...` fails if a script or style sheet there is too new for a browser. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { newerSyntax } from "./browsers.js";
import { scriptChecker } from "./scripts.js";
import { checkStyles } from "./styles.js";

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /\.(css|js|ts)$/.test(file));
const checkScript = scriptChecker(files.filter((file) => !file.endsWith(".css")));

/** @param {string} fault */
function report(fault) {
  console.log(fault);
  process.exitCode = 1;
}

for (const file of files.filter((file) => !file.endsWith(".ts"))) {
  const text = readFileSync(file, "utf8");
  const styles = file.endsWith(".css");
  for (const { line, name, browsers } of styles ? checkStyles(text) : checkScript(file))
    report(`${file}:${line}: ${name} is missing from ${browsers.join(", ")}`);
  const syntax = newerSyntax(text, styles ? "css" : "js");
  if (syntax) report(`${file}: this syntax is too new: ${syntax}`);
}
if (process.exitCode) console.log('See "The oldest browsers" in docs/page.md.');
