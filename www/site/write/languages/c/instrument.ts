// Adds the macros of clang/include/queens.h to a program. Every line keeps its number.

import type { SyntaxNode } from "@lezer/common";
import type MagicString from "magic-string";
import type { Part, Source } from "../../source/source.ts";
import { ancestorsOf, childrenOf, isOneOf, nameNodeOf, nodesIn } from "../../source/syntax.ts";
import type { Tables } from "../../worker/c/hooks.ts";
import {
  type Declared,
  declaredBy,
  isInBody,
  isMisread,
  parametersIn,
  variablesAt,
} from "./declarations.ts";

/**
 * The parser knows no macros or types, so the compiler may refuse what is added on its word. With
 * "calls", little is added that it could refuse: no check of an array, and only local numbers.
 */
export type Tracing = "full" | "calls" | "none";

const READERS = ["scanf", "scanf_s", "fscanf", "getchar", "fgets", "gets", "getline", "cin"];

/** What is evaluated while compiling cannot call the worker. */
const canBeTraced = (node: SyntaxNode) =>
  isInBody(node) && !ancestorsOf(node).some((it) => it.getChild("constexpr"));

const hasEffects = (node: SyntaxNode) =>
  nodesIn(node).some((it) => /^(Call|Update|Assignment|New)Expression$/.test(it.name));

/** Whether an entry, or a part of it, is given a value. */
function isWritten(source: Source, entry: SyntaxNode): boolean {
  const { parent } = entry;
  if (!parent) return false;
  const isFirst = parent.from === entry.from;
  if (isOneOf(parent, "SubscriptExpression", "FieldExpression"))
    return isFirst && isWritten(source, parent);
  if (parent.name === "ParenthesizedExpression") return isWritten(source, parent);
  if (parent.name === "BinaryExpression") return /^(std::)?cin\s*>>/.test(source.textOf(parent));
  return parent.name === "UpdateExpression" || (parent.name === "AssignmentExpression" && isFirst);
}

class Instrumenter {
  readonly tables: Tables = { variables: [], accesses: [] };
  #source;
  #text;
  #isFull;

  constructor(source: Source, text: MagicString, isFull: boolean) {
    this.#source = source;
    this.#text = text;
    this.#isFull = isFull;
  }

  #idOf({ name, declaration }: Declared) {
    return this.tables.variables.push({ name, line: this.#source.lineAt(declaration.from) }) - 1;
  }

  #variables(line: number, variables: Declared[]) {
    const isPlain = ({ rank, isPrimitive, declaration }: Declared) =>
      rank === 0 &&
      isPrimitive &&
      (isInBody(declaration) || declaration.name.includes("Parameter"));
    const described = variables
      .filter((it) =>
        this.#isFull ? it.rank === 0 || (it.rank <= 2 && it.isPrimitive) : isPlain(it),
      )
      .map((it) => `_Q_${["VALUE", "LIST", "GRID"][it.rank]}(${this.#idOf(it)}, ${it.name})`);
    return `_Q_VARIABLES(${line}, ${described.join(" ")})`;
  }

  #function({ node, name, lines: [line] }: Part) {
    const body = node.getChild("CompoundStatement");
    if (!body?.firstChild || !canBeTraced(body.firstChild)) return;
    const number = this.#source.recursive.indexOf(name);
    const passed = number < 0 ? "" : `${this.#variables(0, parametersIn(this.#source, node))};`;
    // A macro such as `rep(i, n) { … }` looks like a function, and is a loop.
    const isMacro = isOneOf(node.parent, "CompoundStatement") && node.name === "FunctionDefinition";
    const start = isMacro ? `_q_step(${line});` : `${passed} _Q_FRAME(${number}, ${line})`;
    this.#text.appendLeft(body.from + 1, ` ${start}`);
  }

  #reads(part: Part, seen = new Set<Part>()): boolean {
    const source = this.#source;
    const names = [...source.inside(part, "call"), ...source.inside(part, "name")].map(
      (it) => it.name,
    );
    const callees = source
      .all("function")
      .filter((it) => names.includes(it.name) && !seen.has(it) && seen.add(it));
    return (
      names.some((name) => READERS.includes(name)) || callees.some((it) => this.#reads(it, seen))
    );
  }

  /** This form needs no closing brace, and cannot take an `else` that is not its own. */
  #before(statement: SyntaxNode, hooks: string[], line: number) {
    const calls = hooks.map((hook) => `_q_${hook}(${line})`).join(" || ");
    this.#text.appendLeft(statement.from, ` if (${calls}); else `);
  }

  #loop(loop: Part) {
    const { node, lines } = loop;
    const children = childrenOf(node);
    const body = node.name === "DoStatement" ? children[1] : children.at(-1);
    if (!body || isMisread(node) || !canBeTraced(node)) return;
    const hooks = [this.#source.recursesIn(loop) ? "pass" : "step"];
    this.#before(body, this.#reads(loop) ? ["ask", ...hooks] : hooks, lines[0]);
  }

  #call({ node, name, lines }: Part) {
    if (!this.#source.recursive.includes(name) || !canBeTraced(node) || isMisread(node)) return;
    const variables = this.#variables(lines[0], variablesAt(this.#source, node));
    this.#text.appendRight(node.from, `(${variables}, `).prependLeft(node.to, ")");
  }

  #access(node: SyntaxNode) {
    const source = this.#source;
    const [array, open, index, close] = childrenOf(node);
    const isAddress =
      isOneOf(node.parent, "PointerExpression") && source.textOf(node.parent)[0] === "&";
    if (!close || isMisread(node) || isAddress || !canBeTraced(node)) return;
    // The macro evaluates the array once more, and a variable-length row's index too.
    const expression = source.textOf(array);
    const isRow = isOneOf(node.parent, "SubscriptExpression") && node.parent?.from === node.from;
    if (hasEffects(array) || (isRow && hasEffects(index)) || expression.includes("\n")) return;
    const access = this.tables.accesses.push({
      line: source.lineAt(open.from),
      write: isWritten(source, node),
      name: source.textOf(nameNodeOf(array)),
      expression,
    });
    this.#text
      .appendLeft(open.to, `_Q_AT(${access - 1}, (${expression}), `)
      .prependRight(close.from, ")");
  }

  #arrays(declaration: SyntaxNode) {
    const { parent } = declaration;
    const isGlobal = !parent?.parent;
    if (
      isMisread(declaration) ||
      !(isGlobal || (isOneOf(parent, "CompoundStatement") && canBeTraced(declaration)))
    )
      return;
    for (const array of declaredBy(this.#source, declaration).filter(({ isArray }) => isArray)) {
      const macro = isGlobal ? "_Q_GLOBAL_ARRAY" : "_Q_LOCAL_ARRAY";
      this.#text.appendLeft(declaration.to, ` ${macro}(${this.#idOf(array)}, ${array.name})`);
    }
  }

  run() {
    const source = this.#source;
    for (const part of source.all("function")) this.#function(part);
    for (const part of source.all("loop")) this.#loop(part);
    for (const part of source.all("call")) this.#call(part);
    for (const node of nodesIn(source.root)) {
      if (node.name === "GotoStatement") this.#before(node, ["step"], source.lineAt(node.from));
      if (node.name === "ThrowStatement" && canBeTraced(node))
        this.#before(node, ["raise"], source.lineAt(node.from));
      if (node.name === "SubscriptExpression" && this.#isFull) this.#access(node);
      if (node.name === "Declaration" && this.#isFull) this.#arrays(node);
    }
  }
}

export function instrument(source: Source, text: MagicString, tracing: Tracing) {
  const instrumenter = new Instrumenter(source, text, tracing === "full");
  if (tracing !== "none") instrumenter.run();
  return instrumenter.tables;
}
