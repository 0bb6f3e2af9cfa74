// What can be told from a program's text: its language, and where N goes in.

export const LANGUAGES = {
  python: "Python",
  javascript: "JavaScript",
  c: "C",
  cpp: "C++",
  java: "Java",
};

export type ProgramLanguage = keyof typeof LANGUAGES;
/** A number in the code. It is fixed if it cannot be changed in this one place. */
export type Constant = { value: number; from: number; to: number; line: number; isFixed: boolean };

/** The others cannot be compiled here. */
export const isRunnable = (language: ProgramLanguage) =>
  language === "python" || language === "javascript";

/** The first that matches is taken. */
const SIGNS: [ProgramLanguage, RegExp][] = [
  ["java", /\bSystem\.out\b|^import java\.|\bpublic\s+(static|class|int|List)\b/m],
  ["cpp", /^\s*#\s*include\s*<(?![\w/]+\.h>)|stdc\+\+|\bstd::|\busing namespace\b|\bvector</m],
  ["c", /^\s*#\s*include\b|^\s*(int|void|bool)\s+\w+\s*\(.*\)\s*\{?\s*$/m],
  [
    "python",
    /^\s*(def|elif|for|while|if|class)\b[^{]*:\s*(#.*)?$|^\s*from \w+ import|^\s*def \w+\(/m,
  ],
  ["javascript", /\b(function|const|let|var|console)\b|=>|[;{]\s*$/m],
];

export function detectLanguage(code: string): ProgramLanguage {
  const bare = code.replace(
    /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'{3}[\s\S]*?'{3}|^\s*(\/\/|# ).*/gm,
    "",
  );
  return SIGNS.find(([, sign]) => sign.test(bare))?.[0] ?? "python";
}

/** The code with spaces in place of its comments and plain strings. */
function blanked(code: string, language: ProgramLanguage) {
  const skipped =
    language === "python"
      ? /"""[\s\S]*?"""|'{3}[\s\S]*?'{3}|(?<!f)("[^"\n]*"|'[^'\n]*')|#.*/g
      : /\/\*[\s\S]*?\*\/|"[^"\n]*"|'[^'\n]*'|\/\/.*/g;
  return code.replace(skipped, (text) => text.replace(/[^\n]/g, " "));
}

const DEFINITION =
  /\b(?:def|function\*?)\s+(\w+)\s*\(([^)]*)\)|(\w+)\s*=\s*(?:async\s+)?(?:function\b[^(]*\(([^)]*)\)|\(([^()]*)\)\s*=>|(\w+)\s*=>)|^[ \t]+(?!if\b|for\b|while\b|switch\b|catch\b)(\w+)\s*\(([^()]*)\)\s*\{/gm;

/** The functions that the code defines, each as it would be called from the top level. */
function functionsIn(bare: string, language: ProgramLanguage) {
  return [...bare.matchAll(DEFINITION)].map((match) => {
    const [name, list = ""] = match.slice(1).filter((group) => group !== undefined);
    const before = bare.slice(0, match.index);
    const parameters = list
      .replace(/\[[^\]]*\]+/g, "")
      .split(",")
      .filter((it) => it.trim());
    const isMethod = language === "python" ? parameters[0]?.trim() === "self" : !!match[7];
    const owner = isMethod && [...before.matchAll(/\bclass\s+(\w+)/g)].at(-1)?.[1];
    const own = parameters.slice(isMethod && language === "python" ? 1 : 0);
    const indent = /^[ \t]*/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0] ?? "";
    return {
      name,
      callee: owner ? `${language === "python" ? "" : "new "}${owner}().${name}` : name,
      takesSize:
        own.length > 0 && own.slice(1).every((it) => it.includes("=")) && (!!owner || !indent),
      hasSizeName: SIZE_NAME.test(own[0]?.split(/[:=]/)[0].trim() ?? ""),
      uses: bare.split(new RegExp(`\\b${name}\\s*\\(`)).length - 1,
    };
  });
}

const SIZE_NAME =
  /^(n|(board|grid)?_?(size|dim|dimension|width)|(n|num|number|no)?_?(of)?_?queens?(_?(count|num))?)$/i;

/** The function to call with N, as on LeetCode. */
export function entryOf(code: string, language: ProgramLanguage) {
  const scored = functionsIn(blanked(code, language), language)
    .filter(({ takesSize }) => takesSize)
    .map((it) => ({
      ...it,
      score:
        2 * Number(it.hasSizeName) +
        2 * Number(/queen|solution/i.test(it.name)) +
        Number(/solve|total|count/i.test(it.name)) -
        Number(/print|show|init/i.test(it.name)) * 9,
    }));
  const [best] = scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.uses - b.uses);
  return best?.callee ?? null;
}

/** The numbers that could be N, best first. Several only where one function is called with each. */
export function constantsOf(code: string, language: ProgramLanguage): Constant[] {
  const bare = blanked(code, language);
  const defined = new Set([
    ...functionsIn(bare, language).map(({ name }) => name),
    ...[...bare.matchAll(/\bclass\s+(\w+)/g)].map(([, name]) => name),
  ]);
  const numbers = [...bare.matchAll(/(?<![\w.])\d+(?![\w.])/g)]
    .map(({ 0: digits, index: from }) => {
      const to = from + digits.length;
      const before = bare.slice(bare.lastIndexOf("\n", from) + 1, from);
      const standsAlone = /^[ \t]*([,;)]|$)/m.exec(bare.slice(to, to + 80))?.index === 0;
      const assigned = standsAlone ? /(\w+)\s*(:\s*int\s*)?=\s*$/.exec(before)?.[1] : undefined;
      const callee = standsAlone ? /(\w+)\s*\((?:[^()]*,)?\s*$/.exec(before)?.[1] : undefined;
      const line = bare.slice(0, from).split("\n").length;
      return {
        value: Number(digits),
        from,
        to,
        line,
        assigned,
        isArgument: defined.has(callee ?? ""),
      };
    })
    .filter(({ value }) => value > 0 && value < 100);
  const large = numbers.filter(({ value }) => value >= 4);
  const repeats = (value: number) => large.filter((it) => it.value === value).length;
  const isNamed = ({ assigned }: (typeof numbers)[0]) => SIZE_NAME.test(assigned ?? "");
  const named = large.find(isNamed) ?? numbers.find(isNamed);
  const calls = numbers.filter(({ isArgument, value }) => isArgument && value > 1);
  // An argument overrules the default value of its parameter.
  const isDefault =
    named && /\([^)]*$/.test(bare.slice(bare.lastIndexOf("\n", named.from), named.from));
  if (named && !(isDefault && calls.length > 0)) return [{ ...named, isFixed: false }];
  const others = large.filter(({ assigned }) => assigned).slice(0, 1);
  const commonest = [...large].sort((a, b) => repeats(b.value) - repeats(a.value)).slice(0, 1);
  const found = [calls, others, commonest].find((list) => list.length > 0) ?? [];
  return found.map((it) => ({ ...it, isFixed: found === commonest || repeats(it.value) > 1 }));
}

export const withConstant = (code: string, { from, to }: Constant, n: number) =>
  code.slice(0, from) + n + code.slice(to);
