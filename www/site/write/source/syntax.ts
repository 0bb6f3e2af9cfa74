// Small questions about a syntax tree. The Lezer grammars of all our languages name their nodes
// much alike, so one set of answers serves them all.

import type { SyntaxNode } from "@lezer/common";

const NAMES = new Set([
  ...["VariableName", "VariableDefinition", "Identifier", "Definition", "TypeIdentifier"],
  ...["PropertyName", "PropertyDefinition", "FieldIdentifier"],
  ...["PrivatePropertyName", "PrivatePropertyDefinition"],
]);

export const isOneOf = (node: SyntaxNode | null | undefined, ...names: string[]) =>
  names.includes(node?.name ?? "");

export const isName = (node: SyntaxNode) => NAMES.has(node.name);

/** The name of the node that marks what the parser has not understood. */
export const UNREAD = "⚠";

/** Comments are left out. */
export function childrenOf(node: SyntaxNode | null | undefined) {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith("Comment")) children.push(child);
  }
  return children;
}

/** Innermost first. */
export function ancestorsOf(node: SyntaxNode) {
  const ancestors: SyntaxNode[] = [];
  for (let at = node.parent; at; at = at.parent) ancestors.push(at);
  return ancestors;
}

/** A node and all inside it, in the order of the source. */
export function nodesIn(root: SyntaxNode) {
  const nodes: SyntaxNode[] = [];
  root.cursor().iterate(({ node }) => void nodes.push(node));
  return nodes;
}

/** The node that names what an expression or a declarator is about: `b` in `a.b[i]` and in `*b[4]`. */
export function nameNodeOf(node: SyntaxNode | null | undefined): SyntaxNode | undefined {
  if (!node || isName(node)) return node ?? undefined;
  const children = childrenOf(node);
  const last = children.at(-1);
  const isMember = /^(Member|Field|Scoped)/.test(node.name) && last && isName(last);
  return isMember ? last : nameNodeOf(children.find((child) => /^[A-Z](?!.*Op$)/.test(child.name)));
}

/** The items between a list's commas, without its brackets. */
export function itemsOf(list: SyntaxNode | null | undefined) {
  const items: SyntaxNode[][] = [[]];
  for (const child of childrenOf(list)) {
    if (child.name === ",") items.push([]);
    else if (!isOneOf(child, "(", ")")) items[items.length - 1].push(child);
  }
  return items.filter((item) => item.length > 0);
}

export const argumentsOf = (call: SyntaxNode) =>
  itemsOf(call.getChild("ArgList") ?? call.getChild("ArgumentList"));

/** The declarator of a C function, under any stars of its return type. */
export const declaratorOf = (definition: SyntaxNode) =>
  childrenOf(definition)
    .filter((child) => child.name.endsWith("Declarator"))
    .flatMap(nodesIn)
    .find((node) => node.name.endsWith("FunctionDeclarator"));

export const parametersOf = (definition: SyntaxNode) =>
  itemsOf(definition.getChild("ParamList") ?? declaratorOf(definition)?.getChild("ParameterList"));

/** The name to which a value is given, as in `a = value`, `a: int = value` or `{ a: value }`. */
export function targetOf(value: SyntaxNode) {
  if (isOneOf(value.parent, "InitDeclarator", "Enumerator", "FieldDeclaration", "Property"))
    return nameNodeOf(
      value.prevSibling?.name === ":" ? value.parent?.firstChild : value.prevSibling,
    );
  const before = value.prevSibling;
  // C's grammar keeps no node for the equals sign.
  if (value.parent?.name === "AssignmentExpression" && before && !/Op$|Equals/.test(before.name))
    return nameNodeOf(before);
  if (!isOneOf(before, "AssignOp", "Equals")) return undefined;
  const target = before?.prevSibling;
  return nameNodeOf(target?.name === "TypeDef" ? target.prevSibling : target);
}
