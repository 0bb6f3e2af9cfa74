// A first guess at which line of a listing does what. The author sees it, and corrects it.

import { clausesOf, LINES_OF_ATTACK } from "../modes/watch/code/clauses.ts";
import { functionAt } from "../modes/watch/code/functions.ts";

const ASSIGN = String.raw`\s*(?::=|<-|←|[|^]?=(?!=))\s*`;
const PATTERNS = {
  loop: /^\s*(for|while)\b/i,
  loopVariable:
    /^\s*for\s*(?:each\s)?\(?\s*(?:\w+\s+)??(\w+)\s*(?::=|=|<-|←|:|\bin\b|\bof\b|\bfrom\b)/i,
  condition: /^\s*(\}?\s*else\s+)?(el)?if\b/i,
  marks: new RegExp(String.raw`\]${ASSIGN}|\b(append|push|push_back|add|insert)\(`),
  unmarks: new RegExp(String.raw`\]${ASSIGN}|\b(pop|pop_back|remove\w*|discard|delete|erase)\(`),
  leaves: /\b(return|else|end)\b|\}/i,
  counter: /(\w+)\s*(?:\+\+|\+=\s*1\b)|\+\+(\w+)|(\w+)\s*(?:=|:=|<-|←)\s*\3\s*\+\s*1\b/,
};

interface Guess {
  roles: Record<string, number[]>;
  names: Record<string, string | undefined>;
  /** The attributes under which the board is numbered and turned as the program has it. */
  look?: { base?: string; by?: string };
}

/** A listing, with its lines counted from 1. */
class Listing {
  /** Without their comments. */
  #lines;
  #functions;

  constructor(lines: string[]) {
    this.#lines = lines.map((line) => line.replace(/\/\/.*|\/\*.*|#.*/, ""));
    this.#functions = lines.map((_, place) => functionAt(lines, place));
  }

  text(line: number | undefined) {
    return this.#lines[Number(line) - 1] ?? "";
  }

  functionOf(line: number) {
    return this.#functions[line - 1];
  }

  matching(pattern: RegExp, from = 1, to = this.#lines.length) {
    return this.#lines.flatMap((text, i) =>
      i + 1 >= from && i < to && pattern.test(text) ? i + 1 : [],
    );
  }
}

/** The first lines of a list that follow each other. */
const firstRun = (lines: number[]) => lines.filter((line, i) => line === lines[0] + i);

/** The line at which a function calls itself inside a loop, with a row that is one further. */
function recursionIn(listing: Listing) {
  const calls = listing
    .matching(/^(?!.*\b(for|while|range|print\w*)\b).*\w\s*\(.*\+\s*1\b/i)
    .filter((line) => listing.matching(PATTERNS.loop, 1, line).length > 0);
  const callsItself = (line: number) => listing.text(line).includes(`${listing.functionOf(line)}(`);
  return calls.find(callsItself) ?? calls.findLast((line) => !listing.functionOf(line));
}

/** @param lines those that may hold the tests */
function guessTests(listing: Listing, lines: number[]): Guess {
  const conditions = lines.filter((line) => !/^\s*for\b/i.test(listing.text(line)));
  const testing = (attack: string) =>
    conditions.filter((line) =>
      clausesOf(listing.text(line)).some((one) => one.lines.includes(attack)),
    );
  const loop = lines.find((line) => PATTERNS.loop.test(listing.text(line)));
  const r = listing.text(loop).match(PATTERNS.loopVariable)?.[1];
  return {
    roles: Object.fromEntries(
      LINES_OF_ATTACK.map((attack) => [attack, testing(attack).slice(0, 1)]),
    ),
    // A loop may count the distance from the new queen instead, and then it indexes nothing by itself.
    names: { r: lines.some((line) => listing.text(line).includes(`[${r}]`)) ? r : undefined },
  };
}

/** Each role's lines, counted from 1, and the names of the variables. */
export function guessLines(lines: string[]): Guess {
  const listing = new Listing(lines);
  const tests = /\b(if|elif|return|while|for)\b|\|\||&&|\b(or|and)\b/i;
  const recurse = recursionIn(listing);
  if (!recurse) return guessTests(listing, listing.matching(tests));

  const isInSearch = (line: number) => listing.functionOf(line) === listing.functionOf(recurse);
  const inSearch = (pattern: RegExp, from: number, to?: number) =>
    listing.matching(pattern, from, to).filter(isInSearch);
  const row = listing.text(recurse).match(/(\w+)\s*\+\s*1\b/)?.[1];
  // The test may be a loop of its own between the search's loop and the call.
  const loops = inSearch(PATTERNS.loop, 1, recurse);
  const loop =
    loops.findLast(
      (line) =>
        !listing
          .text(line)
          .split(/\W+/)
          .includes(row ?? ""),
    ) ?? loops[0];
  const col = listing.text(loop).match(PATTERNS.loopVariable)?.[1];
  const goal = inSearch(PATTERNS.condition, 1, loop).slice(-1);
  const [afterSolution = loop] = inSearch(PATTERNS.leaves, goal[0] + 1, loop);
  const solution = /\breturn\b|;/i.test(listing.text(goal[0]))
    ? goal
    : inSearch(/\w/, goal[0] + 1, Math.min(Math.max(afterSolution - 1, goal[0] + 1), loop - 1));
  const choose = firstRun(inSearch(PATTERNS.marks, loop + 1, recurse - 1));
  // Some programs test a queen on entering the next call, before the goal.
  const check = [
    ...inSearch(PATTERNS.condition, loop, recurse),
    ...inSearch(/\bif\b.*\w\(/i, 1, goal[0] - 1),
  ].slice(0, 1);

  const isCalled = (line: number) =>
    listing.text(check[0]).includes(`${listing.functionOf(line)}(`);
  const called = listing.matching(tests).filter((line) => !isInSearch(line) && isCalled(line));
  const test = guessTests(
    listing,
    called.length > 0 ? called : inSearch(tests, loop + 1, recurse - 1),
  );

  const found = (pattern: RegExp, places: number[]) =>
    places.flatMap((line) => listing.text(line).match(pattern)?.slice(1) ?? []).find(Boolean);
  // An array of flags is not the board: the board has the row as its index and the column as its value.
  const stores = new RegExp(
    String.raw`(\w+)(?:\[${row}(?:\s*\+\s*1)?\]${ASSIGN}${col}\b|\.(?:append|push|push_back)\(${col}\))`,
  );
  const size = found(new RegExp(String.raw`\b${row}\s*[=>]+\s*([A-Za-z_]\w*)`), goal);
  // In `board[i + 1] = j`, the variable is one behind the row that is being filled.
  const isBehind = found(new RegExp(String.raw`\[(${row})\s*\+\s*1\]`), choose);
  const countsFromOne = /(?:=|<-|←|\bfrom|\bin|range\()\s*1\b\s*(?:[;,.…]|to\b)/i.test(
    listing.text(loop),
  );
  const goesByColumn = /^col/i.test(row ?? "") || /^row/i.test(col ?? "");
  return {
    look: { ...(countsFromOne && { base: "1" }), ...(goesByColumn && { by: "column" }) },
    roles: {
      goal,
      solution,
      loop: [loop],
      choose,
      check,
      recurse: [recurse],
      undo: firstRun(inSearch(PATTERNS.unmarks, recurse + 1)),
      ...test.roles,
    },
    names: {
      n: size?.toLowerCase() === "n" ? undefined : size,
      row: isBehind ? undefined : row,
      col,
      board: found(stores, inSearch(PATTERNS.marks, loop, recurse)),
      ...test.names,
      solutions: found(PATTERNS.counter, [...goal, ...solution]),
    },
  };
}
