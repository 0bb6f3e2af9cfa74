import { MAX_SIZE } from "../../engine/limits.js";
import { capital, some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";
import { grouped } from "../../ui/numbers.js";
import { LIMITS, LONGEST_PROGRAM } from "./limits.js";

/** @param {number} line 0 if it is not known */
const who = (line) => (line ? `Line ${line}` : "The program");

export const en = {
  editor: "Your program",
  run: "Run",
  stop: "Stop",
  language: "Language",
  /** @param {string} language */
  detected: (language) => `${language} (auto)`,
  starter: "Starter",
  choose: "Choose…",
  starters: { python: "Python: count", javascript: "JavaScript: list", fault: "Find the fault" },
  invite: "Paste or write your solver, choose N and press Run. Its search will play here.",
  running: "Running your program…",
  loading: "Loading Python…",
  stopped: "Stopped.",
  notLoaded:
    "What it takes to run this could not be loaded. Check your connection, and run it again.",
  notSaved: "This browser will not keep the draft, so copy it before you leave.",
  drafts: {
    title: (/** @type {number} */ count) => `Your other drafts (${grouped(count)})`,
    open: "Open this draft",
    delete: "Delete this draft",
    confirm: (/** @type {string} */ title) => `Delete this draft for good?\n\n${title}`,
    lines: (/** @type {number} */ count) => some(count, "line"),
    unsaved: "not saved",
    notSaved: "This browser will not keep all your drafts, so copy them before you leave.",
  },
  edited: "The code has changed since this run.",
  noVerdict: "This run gave no answer to check. The reason is under the code.",
  cannotRun: {
    size: `Choose an N from 1 to ${MAX_SIZE}.`,
    empty: "Write a program first, or choose a starter.",
    tooLong: `A program may have up to ${grouped(LONGEST_PROGRAM)} characters.`,
    noLog: "Paste the log first.",
  },
  label: "Program",
  /** @param {number} line @param {string} sentence */
  atLine: (line, sentence) => (line ? `Line ${line}: ${sentence}` : sentence),
  /** @type {Record<import("./outcome.js").Stop["kind"], (message: string) => string>} */
  stops: {
    syntax: (message) => `Syntax error: ${message}`,
    error: (message) => message || "The program broke off.",
    time: () =>
      `Stopped at the time limit of ${LIMITS.seconds} seconds. Look for an endless loop, or try a smaller N.`,
    depth: () =>
      `Stopped at the recursion limit of ${grouped(LIMITS.depth)} calls deep. Does the recursion ever end?`,
    output: () => `Stopped at the output limit of ${LIMITS.outputMegabytes} MB.`,
    memory: () => `Stopped at the memory limit of ${LIMITS.memoryMegabytes} MB.`,
    input: () => "The program asks for more input than N.",
  },
  /** @param {string} cause */
  unreadable: (cause) => `The output could not be checked. ${cause}`,
  /** @param {number} n @param {number} expected */
  silent: (n, expected) => `It prints nothing, and N=${n} has ${some(expected, "solution")}.`,
  smallest: {
    wrong: (/** @type {number} */ n) => `It already goes wrong at N=${n}.`,
    partial: (/** @type {number} */ n) => `It already falls short at N=${n}.`,
  },
  /** @param {number} n */
  change: (n) => `Change it to ${n}`,
  ways: {
    input: (/** @type {number} */ n) => `N=${n} went to standard input.`,
    pauses: (/** @type {number} */ n) =>
      `N=${n} went to standard input, and Enter answered its other questions.`,
    cases: (/** @type {number} */ n) => `N=${n} went to standard input, as the only test case.`,
    argument: (/** @type {number} */ n) => `N=${n} was given as an argument.`,
    none: (/** @type {number} */ n) => `It did not ask for N, and was checked for N=${n}.`,
    log: (/** @type {number} */ n) => `The log was read for N=${n}.`,
    call: (/** @type {string} */ call) => `N was given by calling ${call}.`,
    /** @param {number} n @param {number} line */
    constant: (n, line) => `N is the constant ${n} on line ${line}.`,
  },
  notes: {
    noReplay: "No search could be read off this program, so only its output was checked.",
    noWrongChoice:
      "No wrong choice was found in its search, so look at how it tests, counts or stores a full board.",
    soFar: "The replay has its search up to there.",
    hidesLastRow: "It makes no call for the last queen, so the replay does not show her.",
    cut: (/** @type {number} */ calls) => `The replay has its first ${grouped(calls)} calls.`,
  },
  calls: "Calls of the recursive function",
  yours: "Yours",
  printed: "What it printed",
  returned: "What it returned",
  variables: "Variables at this call:",
  /** @param {string} row @param {string | null} straight the word for the line, unless it is a diagonal */
  attack: (row, straight) => `the queen in ${row} attacks her along this ${straight ?? "diagonal"}`,
  steps: {
    start: (/** @type {number} */ n) =>
      `This is your program's own search for N=${n}. Play it, or step through it.`,
    running: "Your program is at work, too fast to tell each step.",
    /** @param {number} line @param {string} square @param {string | null} attack */
    place: (line, square, attack) =>
      `${who(line)} goes on with a queen on ${square}${attack ? `, though ${attack}` : ""}.`,
    /** @param {number} line @param {string} square @param {string} attack */
    reject: (line, square, attack) =>
      `${who(line)} tries a queen on ${square}, and goes no deeper: ${attack}.`,
    remove: (/** @type {string} */ square) => `The call for the queen on ${square} returns.`,
  },
  wrong: {
    /** @param {number} line @param {string} attack */
    accepted: (line, attack) => `${who(line)} accepted this queen, but ${attack}.`,
    /** @param {string} square @param {string} attack */
    unchecked: (square, attack) => `A last queen on ${square} is counted untested, but ${attack}.`,
    untried: (/** @type {string} */ square) =>
      `${capital(square)} is safe here, but the program never tried a queen there.`,
    refused: (/** @type {string} */ square) =>
      `The queen on ${square} is safe, but the program went no further with her.`,
    /** @param {string} square @param {string} variable */
    kept: (square, variable) =>
      `The queen on ${square} is never taken back: the variable ${variable} keeps her mark after this call returns.`,
  },
  log: {
    cannotCompile: (/** @type {string} */ language) =>
      `${language} cannot be compiled here. Add this line just before the recursive call, with your own names for row and col. Run the program with this N, paste all that it prints below, and press Run.`,
    box: "Paste the log",
    tooLong: "The log is too long. Use a smaller N.",
    unreadable: "That file could not be read.",
  },
};

export const words = defineWords(en, () => import("./words.ko.js"));
