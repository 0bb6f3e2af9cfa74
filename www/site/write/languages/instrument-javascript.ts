// Adds calls of the tracer to a JavaScript program. No line moves.

import {
  type AnyNode,
  type AssignmentExpression,
  type CallExpression,
  type Function as FunctionNode,
  type Node,
  type Program,
  parse,
} from "acorn";
import { ancestor, full } from "acorn-walk";
import MagicString from "magic-string";
import { TRACER } from "../worker/job.ts";

const MOST_VARIABLES = 60;

type Callable = AnyNode & FunctionNode;

const isFunction = (node: AnyNode): node is Callable => node.type.includes("Function");

const isLoop = (node: AnyNode): node is AnyNode & { body: Node } =>
  /^(For|While|DoWhile)/.test(node.type);

/** The last part of `a` or of `a.b`. */
function nameIn(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "MemberExpression")
    return "name" in node.property ? node.property.name : undefined;
  return node && "name" in node ? node.name : undefined;
}

/** A function's own name, or else that of the variable, the method or the target that holds it. */
function functionName(node: Callable, parent: AnyNode) {
  if (node.id) return node.id.name;
  if ("id" in parent && parent.id) return nameIn(parent.id);
  if ("key" in parent) return nameIn(parent.key);
  return "left" in parent ? nameIn(parent.left) : undefined;
}

/** The functions, the calls with the functions around each, and the names of all variables. */
function survey(tree: Program) {
  const functions = new Map<Node, string | undefined>();
  const calls: { call: CallExpression; around: Node[] }[] = [];
  const variables = new Map<string, Node[]>();
  const note = (name: string, node: Node) =>
    variables.set(name, [...(variables.get(name) ?? []), node]);
  ancestor(tree, {
    Function: (node, _, path) =>
      void functions.set(node, functionName(node as Callable, path.at(-2) as AnyNode)),
    CallExpression: (call, _, path) =>
      void calls.push({ call, around: (path as AnyNode[]).filter(isFunction) }),
  });
  forEachNode(tree, (node) => {
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier")
      note(node.id.name, node);
    if (node.type === "AssignmentExpression" && node.left.type === "Identifier")
      note(node.left.name, node);
    if (isFunction(node)) for (const name of parametersOf(node)) note(name, node);
    if (
      node.type === "MemberExpression" &&
      node.object.type === "ThisExpression" &&
      !node.computed &&
      node.property.type === "Identifier"
    )
      note(`this.${node.property.name}`, node);
  });
  return { functions, calls, variables };
}

/** Children come before their parent. */
const forEachNode = (tree: Program, visit: (node: AnyNode) => void) =>
  full(tree, (node) => visit(node as AnyNode));

const parametersOf = (node: Callable) =>
  node.params
    .map((it) => (it.type === "AssignmentPattern" ? it.left : it))
    .flatMap((it) => (it.type === "Identifier" ? [it.name] : []));

/** Each is read late, because it may not be in scope. */
const getters = (names: string[]) => `{${names.map((name) => `"${name}":()=>${name}`)}}`;

/** Lets the memory limit see `rows[i] = new Array(…)`, as it sees `rows.push(…)`. */
function chargeStoring({ operator, left, right }: AssignmentExpression, text: MagicString) {
  const isNew = right.type === "NewExpression" || right.type === "CallExpression";
  if (operator !== "=" || !isNew || left.type !== "MemberExpression" || !left.computed) return;
  const gaps = [
    [left.object.end, left.property.start],
    [left.property.end, right.start],
  ];
  const [opening, closing] = gaps.map(([from, to]) => text.original.slice(from, to).trim());
  // Brackets or comments between the parts would be lost.
  if (opening !== "[" || !/^\] *=$/.test(closing)) return;
  for (const [from, to] of gaps)
    text.update(from, to, text.original.slice(from, to).replace(/\S.*/, ","));
  text.prependRight(left.start, `${TRACER}.store(`).appendLeft(right.end, ")");
}

/** The program runs as a script, so `import` becomes `require` and `export` goes. */
function withoutModuleSyntax(node: AnyNode, text: MagicString) {
  const blank = (end: number, replacement = "") =>
    text.update(
      node.start,
      end,
      replacement + text.original.slice(node.start, end).replace(/[^\n]/g, ""),
    );
  if (node.type === "ImportDeclaration") {
    const bindings = node.specifiers.map((it) => {
      const member = it.type === "ImportSpecifier" ? `.${nameIn(it.imported)}` : "";
      return `var ${it.local.name}=require(${node.source.raw})${member};`;
    });
    blank(node.end, bindings.join(""));
  } else if (node.type.startsWith("Export"))
    blank(("declaration" in node ? node.declaration?.start : undefined) ?? node.end);
}

/** Throws Acorn's SyntaxError, whose `loc` has the line. */
export function instrument(source: string, recursive: string[]) {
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

  const wrap = (node: Node, before: string, after: string) =>
    text.prependRight(node.start, before).appendLeft(node.end, after);
  const sites = new Map(program.calls.map(({ call, around }) => [call, around[0]]));

  const isRecursive = (call: CallExpression) => recursive.includes(nameIn(call.callee) ?? "");
  const recursions = program.calls.map(({ call }) => call).filter(isRecursive);
  const tracer = `${TRACER}.tracer`;

  // Children come first, so each wrapping goes around those inside it.
  forEachNode(tree, (node) => {
    const number = recursive.indexOf(program.functions.get(node) ?? "");
    if (number >= 0 && isFunction(node)) {
      const enter = `${TRACER}.enter(${number},${tracer}.isOn&&${getters(parametersOf(node))});`;
      const leave = `finally{${tracer}.leave()}`;
      if (node.expression)
        wrap(node.body, `(${node.async ? "async" : ""}()=>{${enter}try{return(`, `)}${leave}})()`);
      else wrap(node.body, `{${enter}try`, `${leave}}`);
    } else if (isFunction(node)) {
      if (node.expression) wrap(node.body, `(${tracer}.step(),`, ")");
      else text.appendLeft(node.body.start + 1, `${tracer}.step();`);
    } else if (isLoop(node)) {
      const recurses = recursions.some(({ start }) => start > node.start && start < node.end);
      wrap(node.body, `{${tracer}.${recurses ? "pass" : "step"}();`, "}");
    } else if (node.type === "AssignmentExpression") {
      chargeStoring(node, text);
    } else if (node.type === "CallExpression" && sites.has(node) && isRecursive(node)) {
      const outer = sites.get(node) ?? tree;
      const isNear = (it: Node) => it.start >= outer.start && it.end <= outer.end;
      const names = [...program.variables.keys()];
      const near = names.filter((name) => program.variables.get(name)?.some(isNear));
      const wanted = [...new Set([...near, ...names])].slice(0, MOST_VARIABLES);
      const site = `${tracer}.isOn&&${TRACER}.at(${node.loc?.start.line},${getters(wanted)})`;
      // It starts with a name, which cannot join the line before as a bracket would.
      wrap(node, `${TRACER}.second(${site},`, ")");
    }
  });
  for (const node of tree.body) withoutModuleSyntax(node, text);
  return text.toString().replace(/^#!/, "//");
}
