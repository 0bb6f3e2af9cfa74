// What the commonest errors of the C and C++ compiler mean.

import { defineWords, type Language } from "../../ui/language.ts";

/** The first that matches is taken. What it captures is passed to the sentence of the same name. */
const ERRORS = {
  semicolon: /^expected ';'/,
  unclosed: /^expected '([)}\]])'/,
  extraBrace: /^extraneous closing brace|^extraneous '[)\]]'/,
  nested: /^function definition is not allowed here/,
  noNamespace:
    /^(?:use of undeclared identifier|no template named|unknown type name) '(\w+)'; did you mean 'std::/,
  undeclared: /^use of undeclared identifier '(\w+)'/,
  unknownType: /^(?:unknown type name|no template named) '(\w+)'/,
  redefinition: /^redefinition of '(\w+)'/,
  conflicting: /^conflicting types for '(\w+)'/,
  argumentCount: /^too (?:few|many) arguments to function call, expected (\d+), have (\d+)/,
  noMatch: /^no matching (?:member )?function for call to '(\w+)'/,
  noMember: /^no member named '(\w+)'/,
  notArray: /^subscripted value is not an array/,
  notAssignable: /^(?:expression|array type .*) is not assignable/,
  variableSize: /^variable length array declaration not allowed at file scope|^variably modified/,
  variableInit: /^variable-sized object may not be initialized/,
  character: /^(?:unexpected )?character .*<U\+|^non-ASCII characters/,
  stray: /^'(break|continue)' statement not in loop/,
  expression: /^expected expression/,
  outside: /^expected (?:identifier or '\('|unqualified-id)/,
  hugeArray: /^a global array has over (\d+) MB/,
  noMain: /^undefined symbol: main$/,
  undefined: /^undefined symbol: (\w+)/,
};

export const en: Record<keyof typeof ERRORS, (...names: string[]) => string> = {
  semicolon: () => "A semicolon is missing here, or at the end of the line before.",
  unclosed: (mark) => `A bracket is opened and not closed: a ${mark} is missing here or earlier.`,
  extraBrace: () => "This bracket closes nothing. There is one too many, or one was never opened.",
  nested: () => "A function begins inside another. The one before it probably lacks a }.",
  noNamespace: (name) => `Write std::${name}, or add using namespace std;.`,
  undeclared: (name) =>
    `${name} is not declared here. Check its spelling, and that it is declared earlier, in these braces or outside them.`,
  unknownType: (name) =>
    `${name} is no type that the compiler knows. Check its spelling and the #include lines, and whether the language is C or C++.`,
  redefinition: (name) => `${name} is defined twice.`,
  conflicting: (name) => `${name} is declared with other types than it was before.`,
  argumentCount: (wanted, given) =>
    `This call has the wrong number of arguments: ${given}, where the function takes ${wanted}.`,
  noMatch: (name) =>
    `The arguments of this call do not fit the parameters of ${name}, in number or in type.`,
  noMember: (name) => `There is no ${name} in what comes before it. Check its spelling.`,
  notArray: () => "What stands before the [ is not an array. Is there one index too many?",
  notAssignable: () => "What stands before the = cannot be given a value. To compare, write ==.",
  variableSize: () => "An array outside a function needs a constant size, such as 16.",
  variableInit: () => "An array whose size is a variable cannot be filled with = {…}. Use a loop.",
  character: () =>
    "This line has a character that is not code, such as a curly quote from a web page. Type it again.",
  stray: (word) => `This ${word} is outside any loop. Check the braces before it.`,
  expression: () => "A value is missing here, or something stands where a value should be.",
  outside: () => "A name should come here. Is this statement outside any function?",
  hugeArray: (megabytes) =>
    `An array outside a function may take up to ${megabytes} MB of memory here.`,
  noMain: () => "No main was found, and no function that could be called with N.",
  undefined: (name) => `${name} is used, but defined nowhere. Check its spelling.`,
};

const words = defineWords(en, () => import("./compiler-words.ko.ts"));

/** Empty for an error that is not among the commonest. */
export function explain(message: string, lang: Language) {
  for (const [name, pattern] of Object.entries(ERRORS)) {
    const match = pattern.exec(message);
    if (match) return words(lang)[name as keyof typeof ERRORS](...match.slice(1));
  }
  return "";
}
