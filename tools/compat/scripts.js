/** Finds the built-in names that scripts rely on. A name that the same file tests for is not relied on. */
import ts from "typescript";
import { api, javascript, lacking } from "./browsers.js";

/**
 * @param {string} owner as TypeScript names it
 * @param {string} member
 */
function memberOf(owner, member) {
  const name = owner
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^\w+Iterator$|^IteratorObject$/, "Iterator");
  const entry = javascript.builtins[name] ?? api[name];
  return entry?.[member] ?? entry?.[`${member}_static`];
}

/** As in `a.name?.()`, `!a.name` or `"name" in a`. @param {string} name @param {string} script */
const testedFor = (name, script) =>
  new RegExp(String.raw`\.${name}\?\.|![\w.]+\.${name}(?![\w(.])|"${name}" in `).test(script);

/** @param {string[]} files */
export function scriptChecker(files) {
  const program = ts.createProgram(files, {
    allowJs: true,
    strict: true,
    target: ts.ScriptTarget.ESNext,
    types: [],
  });
  const types = program.getTypeChecker();

  /** @param {ts.Symbol | undefined} symbol */
  const builtIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  /** The built-in types that a value is of, nearest first. @param {ts.Type} type @returns {string[]} */
  function lineage(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
    const apparent = types.getApparentType(type);
    const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
    return [...(builtIn(apparent.symbol) ? [apparent.symbol.name] : []), ...bases.flatMap(lineage)];
  }

  /** @param {ts.Identifier} name */
  function featureOf(name) {
    const { parent, text } = name;
    if (ts.isPropertyAccessExpression(parent) && parent.name === name) {
      // The types of URL and its like have no name of their own.
      const owners = [...lineage(types.getTypeAtLocation(parent.expression)), parent.expression.text ?? ""];
      return owners.map((owner) => memberOf(owner, text)).find(Boolean);
    }
    const feature = javascript.builtins[text] ?? api[text] ?? api.Window[text];
    const symbol = feature && types.getSymbolAtLocation(name);
    const global = builtIn(symbol) && symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function);
    return global ? feature : undefined;
  }

  return (/** @type {string} */ file) => {
    const source = program.getSourceFile(file);
    const found = [];
    /** @param {ts.Node} node */
    function visit(node) {
      const browsers = ts.isIdentifier(node) ? lacking(featureOf(node)) : [];
      const line = () => source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (browsers.length) found.push({ line: line(), name: node.text, browsers });
      ts.forEachChild(node, visit);
    }
    visit(source);
    return found.filter(({ name }) => !testedFor(name, source.text));
  };
}
