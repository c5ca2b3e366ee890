/** Proves that the check fails on what is too new, and on nothing else. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const TOO_NEW = {
  "function.css": "a { height: round(down, 21dvh, 1px) }",
  "variable.css": "a { --ink: light-dark(red, blue) }",
  "prefix.css": "a { user-select: none }",
  "property.css": "a { field-sizing: content }",
  "value.css": "a { display: grid; grid-template-rows: subgrid }",
  "unit.css": "a { height: 1rcap }",
  "selector.css": "a:popover-open { color: red }",
  "rule.css": "@starting-style { a { opacity: 0 } }",
  "media.css": "@media (scripting: enabled) { a { color: red } }",
  "nesting.css": "a { & b { color: red } }",
  "static.js": "Promise.withResolvers();",
  "method.js": "new Set([1]).union(new Set());",
  "iterator.js": "new Map().keys().map(String);",
  "inherited.js": "document.body.checkVisibility();",
  "unnamed.js": "URL.canParse('/');",
  "global.js": "requestIdleCallback(() => {});",
  "negated.js": "!document.body.checkVisibility();",
  "syntax.js": "export const letter = /[a&&b]/v;",
};
const FINE = {
  "old.css": "a:has(b) { height: 1dvh; -webkit-user-select: none; user-select: none }",
  "guarded.css": "@supports (height: round(1px, 1px)) { a { height: round(21dvh, 1px) } }",
  "old.js": "[1].toSorted().at(-1); ({ union() {} }).union();",
  "letters.js": "export const letter = /\\p{L}/u;",
  "tested.js": "if (!navigator.share) throw 1; navigator.share({});",
  "guarded.js": "navigator.vibrate?.(10); window.requestIdleCallback?.(() => {});",
};

test("each kind of newer feature is reported", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries({ ...TOO_NEW, ...FINE })) writeFileSync(join(folder, name), text);
  const check = fileURLToPath(new URL("check.js", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [check, folder], { encoding: "utf8" });
  assert.deepEqual(new Set(stdout.match(/\w+\.(css|js)(?=:)/g)), new Set(Object.keys(TOO_NEW)));
  assert.equal(status, 1);
});
