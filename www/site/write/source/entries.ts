// The functions that could be called with N, as a judge calls a solution.

import type { SyntaxNode } from "@lezer/common";
import type { Part, Source } from "./source.ts";
import { ancestorsOf, childrenOf, isName, isOneOf, nodesIn, parametersOf } from "./syntax.ts";

export interface Entry {
  name: string;
  /** The class that it is a method of. */
  owner?: { name: string; takesSize: boolean };
  isStatic: boolean;
  takesSize: boolean;
  /** Whether it is a LeetCode solution, which that judge calls many times in one process. */
  isLeetCode: boolean;
}

export const isSizeName = (name: string) =>
  /^(n|(board|grid)?_?(size|dim|dimension|width)|(n|num|number|no)?_?(of)?_?queens?(_?(count|num))?)$/i.test(
    name,
  );

const isClass = (node: SyntaxNode) =>
  /^(Class(Definition|Declaration|Specifier)|StructSpecifier)/.test(node.name);

function signatureOf(source: Source, { node }: Part) {
  const parameters = parametersOf(node)
    .map((nodes) => ({
      name: source.textOf(
        nodes.flatMap(nodesIn).find((it) => isName(it) && it.name !== "TypeIdentifier"),
      ),
      isOptional: nodes.some((it) =>
        isOneOf(it, "AssignOp", "Equals", "*", "**", "Spread", "OptionalParameterDeclaration"),
      ),
    }))
    .filter(({ name }) => name && !["self", "cls"].includes(name));
  const [first] = parameters;
  return {
    // C's solution on LeetCode is also given pointers for the sizes of what it returns.
    required: parameters.filter(({ name, isOptional }) => !isOptional && !/^return/.test(name))
      .length,
    takesSize: !!first && (!first.isOptional || isSizeName(first.name)),
    hasSizeName: isSizeName(first?.name ?? ""),
  };
}

/** Best first. */
export function entriesOf(source: Source): Entry[] {
  const functions = source.all("function");
  const classOf = ({ node }: Part) => ancestorsOf(node).find(isClass);
  const isNested = ({ node }: Part) =>
    functions.some(({ node: outer }) => outer.from < node.from && outer.to >= node.to);
  const scored = functions.flatMap((part) => {
    const { name, node } = part;
    const type = classOf(part);
    const ownerName = source.textOf(childrenOf(type).find(isName));
    const isConstructor = (it: Part) =>
      classOf(it)?.from === type?.from && ["__init__", "constructor", ownerName].includes(it.name);
    if (!name || name === "main" || (type && isConstructor(part)) || isNested(part)) return [];
    const own = signatureOf(source, part);
    const isStatic = [node, node.parent].some((it) => it?.getChild("static"));
    const made = type && !isStatic && functions.filter(isConstructor).at(-1);
    const maker = made ? signatureOf(source, made) : { required: 0, takesSize: false };
    const reached = source.reachedFrom(name);
    const searches = source.recursive.some((it) => reached.has(it));
    // A recursive function's first parameter is the row, unless its name says otherwise.
    const takesSize = own.takesSize && (own.hasSizeName || !source.recursive.includes(name));
    const isCallable =
      own.required <= Number(takesSize) && maker.required <= 1 && (takesSize || maker.takesSize);
    const fitsName = /queen|solution|solve|total|count/i.test(name);
    const isSolver = source.recursive.length > 0 ? searches : fitsName;
    if (!isCallable || !isSolver || /^test/i.test(name)) return [];
    const isLeetCode = /^(solve|total)NQueens$/.test(name) && !maker.takesSize;
    const owner = type && { name: ownerName, takesSize: maker.takesSize };
    const score =
      4 * Number(isLeetCode) +
      2 * Number(own.hasSizeName) +
      Number(fitsName) -
      Number(source.recursive.includes(name));
    return [{ entry: { name, owner, isStatic, takesSize, isLeetCode }, score }];
  });
  return scored.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
}

/** The call of an entry, as Python and C++ write it. */
export function callOf({ name, owner, takesSize }: Entry, n: string) {
  const receiver = owner ? `${owner.name}(${owner.takesSize ? n : ""}).` : "";
  return `${receiver}${name}(${takesSize ? n : ""})`;
}
