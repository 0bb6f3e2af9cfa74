// A program's text with its syntax tree, and the outline of it that the verdict works from.

import { Text } from "@codemirror/state";
import type { SyntaxNode, Tree } from "@lezer/common";
import type { OutlinePart, PartKind } from "../../../engine/modules/trace.ts";
import { childrenOf, declaratorOf, isName, isOneOf, nameNodeOf, targetOf } from "./syntax.ts";

export type Parser = { parse: (code: string) => Tree };

export type Part = OutlinePart & { node: SyntaxNode };

const NODES_BY_KIND: Partial<Record<PartKind, string[]>> = {
  function: [
    ...["FunctionDefinition", "FunctionDeclaration", "MethodDeclaration"],
    ...["FunctionExpression", "ArrowFunction", "LambdaExpression"],
  ],
  loop: ["ForStatement", "WhileStatement", "DoStatement", "ForRangeLoop", "EnhancedForStatement"],
  branch: ["IfStatement", "ConditionalExpression"],
  exit: ["ReturnStatement", "BreakStatement"],
  raise: ["RaiseStatement", "AssertStatement", "ThrowStatement"],
  call: ["CallExpression", "MethodInvocation", "NewExpression"],
};
const KINDS = new Map(
  Object.entries(NODES_BY_KIND).flatMap(([kind, names]) => names.map((name) => [name, kind])),
) as Map<string, PartKind>;

function kindOf(node: SyntaxNode): PartKind | undefined {
  if (node.name === "Property" && node.getChild("ParamList")) return "function";
  // A comprehension is a loop too.
  return KINDS.get(node.name) ?? (node.getChild("for") ? "loop" : undefined);
}

const calleeOf = (call: SyntaxNode) => nameNodeOf(call.getChild("MethodName") ?? call);

/** A function's own name, or else that of the variable or the property that holds it. */
function functionNameOf(node: SyntaxNode) {
  if (isOneOf(node, "ArrowFunction", "LambdaExpression")) return targetOf(node);
  return nameNodeOf(declaratorOf(node)) ?? childrenOf(node).find(isName) ?? targetOf(node);
}

/** The variables that a node assigns to, or calls a method of for the sake of its effect. */
function writtenBy(node: SyntaxNode) {
  const children = childrenOf(node);
  if (isOneOf(node, "AssignStatement", "UpdateStatement")) {
    const last = children.findLastIndex((child) => isOneOf(child, "AssignOp", "UpdateOp"));
    return children.slice(0, last).filter((child) => child.name !== "TypeDef");
  }
  if (node.name === "VariableDeclaration") return node.getChildren("VariableDefinition");
  if (/^(Assignment|Update|Postfix)Expression|^(Init|Variable)Declarator/.test(node.name))
    return [node];
  const call = node.name === "ExpressionStatement" ? children[0] : undefined;
  if (call?.name === "MethodInvocation") return call.getChild(".") ? [call] : [];
  const callee = call?.name === "CallExpression" ? call.firstChild : undefined;
  return callee?.firstChild && !isName(callee) ? [callee.firstChild] : [];
}

function isCondition(node: SyntaxNode) {
  if (isOneOf(node.prevSibling, "if", "elif")) return true;
  const isTernary = node.parent?.name === "ConditionalExpression" && !node.parent.getChild("if");
  return isTernary && !node.prevSibling;
}

/** The children of a loop that say what it goes through. */
function rangeOf(loop: SyntaxNode) {
  const children = childrenOf(loop);
  const from = children.findIndex((child) => isOneOf(child, "for", "while"));
  const to = children.findIndex((child, place) => place > from && isOneOf(child, "if", "Body"));
  return children.slice(from, to >= 0 ? to : loop.name === "DoStatement" ? undefined : -1);
}

export class Source {
  readonly code;
  readonly root;
  /** In the order of the source, each followed by those inside it. */
  readonly parts: Part[] = [];
  /** The names of the functions that can reach themselves. */
  readonly recursive;
  #text;
  #parser;
  #callees = new Map<string, string[]>();

  constructor(code: string, parser: Parser) {
    this.#parser = parser;
    this.code = code;
    this.#text = Text.of(code.split("\n"));
    this.root = parser.parse(code).topNode;
    this.#visit(this.root);
    for (const part of this.all("function").filter(({ name }) => name)) {
      const called = this.inside(part, "call").map((call) => call.name);
      this.#callees.set(part.name, [...(this.#callees.get(part.name) ?? []), ...called]);
    }
    this.recursive = [...this.#callees.keys()].filter((name) => this.reachedFrom(name).has(name));
  }

  /** Another program in the same language. */
  withCode(code: string) {
    return new Source(code, this.#parser);
  }

  textOf(node: SyntaxNode | null | undefined) {
    return node ? this.code.slice(node.from, node.to) : "";
  }

  lineAt(place: number) {
    return this.#text.lineAt(place).number;
  }

  all(kind: PartKind) {
    return this.parts.filter((part) => part.kind === kind);
  }

  inside(outer: Part, kind: PartKind) {
    const parts = this.parts.slice(this.parts.indexOf(outer) + 1, outer.end);
    return parts.filter((part) => part.kind === kind);
  }

  /** The functions that one calls, directly or not, going by names alone. */
  reachedFrom(name: string) {
    const reached = new Set(this.#callees.get(name));
    for (const near of reached) for (const far of this.#callees.get(near) ?? []) reached.add(far);
    return reached;
  }

  /** Whether a part holds a call of a recursive function. */
  recursesIn(part: Part) {
    return this.inside(part, "call").some(({ name }) => this.recursive.includes(name));
  }

  get outline() {
    return JSON.stringify(this.parts, ["kind", "name", "lines", "end"]);
  }

  /** Adds a part over some nodes. Its end is set once those inside it have been added. */
  #open(kind: PartKind, name: SyntaxNode | undefined, node: SyntaxNode, last = node) {
    // A Python block takes in the blank lines after it.
    const end = node.from + this.code.slice(node.from, last.to).trimEnd().length;
    const lines: Part["lines"] = [this.lineAt(node.from), this.lineAt(end)];
    const part = { kind, name: this.textOf(name), lines, end: this.parts.length + 1, node };
    this.parts.push(part);
    return part;
  }

  #visit(node: SyntaxNode) {
    const kind = kindOf(node);
    const opened = isCondition(node) ? [this.#open("condition", undefined, node)] : [];
    for (const name of writtenBy(node).map(nameNodeOf)) {
      if (name) opened.push(this.#open("write", name, node));
    }
    if (kind === "call" && this.textOf(calleeOf(node)) === "assert")
      opened.push(this.#open("raise", undefined, node));
    if (kind) {
      const name = kind === "function" ? functionNameOf(node) : kind === "call" && calleeOf(node);
      opened.push(this.#open(kind, name || undefined, node));
    } else if (isName(node) && this.textOf(node) !== "self") {
      const isCallee = /^Arg(ument)?List/.test(this.#after(node)?.name ?? "");
      if (!isCallee) this.#open("name", node, node);
    }
    const range = kind === "loop" ? rangeOf(node) : [];
    let rangePart: Part | undefined;
    for (const child of childrenOf(node)) {
      if (child.from === range[0]?.from)
        rangePart = this.#open("range", undefined, child, range.at(-1));
      this.#visit(child);
      if (rangePart && child.to <= range[range.length - 1].to) rangePart.end = this.parts.length;
    }
    for (const part of opened) part.end = this.parts.length;
  }

  /** What follows a name, also where it is the last of `a.b`. */
  #after(name: SyntaxNode) {
    return name.nextSibling ?? name.parent?.nextSibling;
  }
}
