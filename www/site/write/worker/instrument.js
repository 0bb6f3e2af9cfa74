// Adds calls of the tracer to a JavaScript program. No line moves.

import { parse } from "acorn";
import { ancestor, full } from "acorn-walk";
import MagicString from "magic-string";

/** The name by which the program reaches the tracer. */
export const TRACER = "$queens";

const MOST_VARIABLES = 60;

/** Acorn's nodes are told apart by their `type`. @typedef {any} Node */

/** @param {Node} node */
const isFunction = (node) => node.type.includes("Function");

/** The last part of `a` or of `a.b`. @param {Node} node @returns {string | undefined} */
const nameIn = (node) => node?.name ?? node?.property?.name;

/** @param {Node} node @param {Node} parent */
const functionName = (node, parent) => nameIn(node.id ?? parent.id ?? parent.key ?? parent.left);

/** The functions, the calls with the functions around each, and the names of all variables. @param {Node} tree */
function survey(tree) {
  /** @type {Map<Node, string | undefined>} */
  const functions = new Map();
  /** @type {{ call: Node, around: Node[] }[]} */
  const calls = [];
  /** @type {Map<string, Node[]>} */
  const variables = new Map();
  const note = (/** @type {string} */ name, /** @type {Node} */ node) =>
    variables.set(name, [...(variables.get(name) ?? []), node]);
  ancestor(tree, {
    Function: (node, _, path) => void functions.set(node, functionName(node, path.at(-2))),
    CallExpression: (call, _, path) => void calls.push({ call, around: path.filter(isFunction) }),
  });
  full(tree, (/** @type {Node} */ node) => {
    if (node.type === "VariableDeclarator" && node.id.name) note(node.id.name, node);
    if (node.type === "AssignmentExpression" && node.left.name) note(node.left.name, node);
    if (isFunction(node)) for (const name of parametersOf(node)) note(name, node);
    if (
      node.object?.type === "ThisExpression" &&
      !node.computed &&
      node.property.type === "Identifier"
    )
      note(`this.${node.property.name}`, node);
  });
  return { functions, calls, variables };
}

/** @param {Node} node @returns {string[]} */
const parametersOf = (node) =>
  node.params.map((/** @type {Node} */ it) => (it.left ?? it).name).filter(Boolean);

/** The functions that can reach themselves, going by names alone. @param {ReturnType<typeof survey>} program */
function recursiveNames({ functions, calls }) {
  const calleesOf = (/** @type {unknown} */ name) =>
    calls
      .filter(({ around }) => name && around.some((node) => functions.get(node) === name))
      .map(({ call }) => nameIn(call.callee));
  return [...new Set(functions.values())].filter((name) => {
    const reached = new Set(calleesOf(name));
    for (const near of reached) for (const far of calleesOf(near)) reached.add(far);
    return reached.has(name);
  });
}

/** Each is read late, because it may not be in scope. @param {string[]} names */
const getters = (names) => `{${names.map((name) => `"${name}":()=>${name}`)}}`;

/** The program runs as a script, so `import` becomes `require` and `export` goes. @param {Node} node @param {MagicString} text */
function withoutModuleSyntax(node, text) {
  const blank = (/** @type {number} */ end, replacement = "") =>
    text.update(
      node.start,
      end,
      replacement + text.original.slice(node.start, end).replace(/[^\n]/g, ""),
    );
  if (node.type === "ImportDeclaration") {
    const bindings = node.specifiers.map(
      (/** @type {Node} */ { local, imported }) =>
        `var ${local.name}=require(${node.source.raw})${imported ? `.${imported.name}` : ""};`,
    );
    blank(node.end, bindings.join(""));
  } else if (node.type.startsWith("Export")) blank(node.declaration?.start ?? node.end);
}

/** Throws Acorn's SyntaxError, whose `loc` has the line. @param {string} source */
export function instrument(source) {
  // Tutorials often give a program as a script element.
  const code = source.replace(/^[ \t]*<\/?script\b[^>\n]*>/gim, "");
  const tree = parse(code, {
    ecmaVersion: "latest",
    locations: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
  });
  const text = new MagicString(code);
  const program = survey(tree);
  const recursive = recursiveNames(program);
  /** @param {Node} node @param {string} before @param {string} after */
  const wrap = (node, before, after) =>
    text.prependRight(node.start, before).appendLeft(node.end, after);
  const sites = new Map(program.calls.map(({ call, around }) => [call, around[0]]));

  // Children come first, so each wrapping goes around those inside it.
  full(tree, (/** @type {Node} */ node) => {
    const number = recursive.indexOf(program.functions.get(node) ?? "");
    if (number >= 0) {
      const enter = `${TRACER}.enter(${number},${TRACER}.isOn&&${getters(parametersOf(node))});`;
      const leave = `finally{${TRACER}.leave(${number})}`;
      if (node.expression) wrap(node.body, `(()=>{${enter}try{return(`, `)}${leave}})()`);
      else wrap(node.body, `{${enter}try`, `${leave}}`);
    } else if (/^(For|While|DoWhile)/.test(node.type)) {
      wrap(node.body, `{${TRACER}.tick();`, "}");
    } else if (sites.has(node) && recursive.includes(nameIn(node.callee) ?? "")) {
      const outer = sites.get(node) ?? tree;
      const isNear = (/** @type {Node} */ it) => it.start >= outer.start && it.end <= outer.end;
      const names = [...program.variables.keys()];
      const near = names.filter((name) => program.variables.get(name)?.some(isNear));
      const wanted = [...new Set([...near, ...names])].slice(0, MOST_VARIABLES);
      const site = `${TRACER}.isOn&&${TRACER}.at(${node.loc.start.line},${getters(wanted)})`;
      // It starts with a name, which cannot join the line before as a bracket would.
      wrap(node, `${TRACER}.second(${site},`, ")");
    }
  });
  for (const node of tree.body) withoutModuleSyntax(node, text);
  return { code: text.toString().replace(/^#!/, "//"), functions: recursive.length };
}
