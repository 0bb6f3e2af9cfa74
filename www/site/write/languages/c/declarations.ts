// The variables of a C or C++ program, and which of them can be named at some place in it.

import type { SyntaxNode } from "@lezer/common";
import type { Source } from "../../source/source.ts";
import { ancestorsOf, childrenOf, declaratorOf, isOneOf, UNREAD } from "../../source/syntax.ts";

export interface Declared {
  name: string;
  /** How many stars and brackets it has. */
  rank: number;
  /** Whether it is an array itself, and not a pointer to one. */
  isArray: boolean;
  /** Whether its type is one of the language's own, of which it can be asked how large it is. */
  isPrimitive: boolean;
  declaration: SyntaxNode;
}

const NAMES = ["Identifier", "FieldIdentifier"];
const DECLARING = /^(Field|Parameter|OptionalParameter)?Declaration$|^ForRangeLoop$/;

const isDeclarator = (node: SyntaxNode) =>
  isOneOf(node, ...NAMES) || /^(?!Abstract|Structured).*Declarator$/.test(node.name);

/** The parser reads on after what it does not understand, and its guesses there are not to be used. */
export const isMisread = (node: SyntaxNode) => childrenOf(node).some(({ name }) => name === UNREAD);

export const isInBody = (node: SyntaxNode) =>
  ancestorsOf(node).some((it) => it.name === "CompoundStatement");

export function declaredBy(source: Source, declaration: SyntaxNode): Declared[] {
  if (!DECLARING.test(declaration.name) || declaration.getChild("extern")) return [];
  const children = childrenOf(declaration);
  const type = declaration.getChild("PrimitiveType") ?? declaration.getChild("SizedTypeSpecifier");
  const first = children.find(isDeclarator);
  const declarators = children.filter((it) => it === first || isOneOf(it.prevSibling, ","));
  return declarators.filter(isDeclarator).flatMap((declarator) => {
    const layers: string[] = [];
    let node: SyntaxNode | undefined = declarator;
    for (; node && !isOneOf(node, ...NAMES); node = childrenOf(node).find(isDeclarator)) {
      if (isMisread(node)) return [];
      layers.push(node.name);
    }
    // The parser takes `vector<int> board(n)` for a function.
    const mayBeObject = isInBody(declaration) && !!declaration.getChild("TemplateType");
    if (!node || (layers.includes("FunctionDeclarator") && !mayBeObject)) return [];
    return {
      name: source.textOf(node),
      rank: layers.filter((layer) => /^(Array|Pointer)/.test(layer)).length,
      isArray: layers.at(-1) === "ArrayDeclarator" && !declaration.name.includes("Parameter"),
      isPrimitive: !!type && source.textOf(type) !== "void",
      declaration,
    };
  });
}

export function parametersIn(source: Source, definition: SyntaxNode) {
  const list = declaratorOf(definition)?.getChild("ParameterList");
  return childrenOf(list).flatMap((parameter) => declaredBy(source, parameter));
}

/** Innermost first, and each name once. */
export function variablesAt(source: Source, place: SyntaxNode) {
  const found: Declared[] = [];
  let seesLocals = true;
  let seesFields = true;
  for (const scope of ancestorsOf(place)) {
    const isClass = scope.name === "FieldDeclarationList";
    const members = childrenOf(scope).filter((child) => isClass || child.to <= place.from);
    if (isClass ? seesFields : seesLocals || !scope.parent) {
      if (scope.name === "ForRangeLoop") found.push(...declaredBy(source, scope));
      // parser.ts leaves the variable of a loop's macro standing alone.
      const counter = scope.name === "ForStatement" && childrenOf(scope)[2];
      if (counter && counter.name === "Identifier")
        found.push({
          name: source.textOf(counter),
          rank: 0,
          isArray: false,
          isPrimitive: true,
          declaration: scope,
        });
      const declarations = members.filter(({ name }) => name !== "ForRangeLoop");
      found.push(...declarations.flatMap((member) => declaredBy(source, member)));
      found.push(...parametersIn(source, scope));
    }
    if (scope.name === "FunctionDefinition" && scope.getChild("static")) seesFields = false;
    if (scope.name === "LambdaExpression" && !/^\[\s*&\s*\]/.test(source.textOf(scope)))
      seesLocals = seesFields = false;
  }
  return found.filter(({ name }, place) => found.findIndex((it) => it.name === name) === place);
}
