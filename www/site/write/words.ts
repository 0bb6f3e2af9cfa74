import { MAX_SIZE } from "../../engine/limits.ts";
import { capital, some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";
import { LIMITS, LONGEST_PROGRAM } from "./limits.ts";
import type { Stop } from "./outcome.ts";

/** @param line 0 if it is not known */
const who = (line: number) => (line ? `Line ${line}` : "The program");

export const en = {
  editor: "Your program",
  run: "Run",
  stop: "Stop",
  language: "Language",
  detected: (language: string) => `${language} (auto)`,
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
    title: (count: number) => `Your other drafts (${grouped(count)})`,
    open: "Open this draft",
    delete: "Delete this draft",
    confirm: (title: string) => `Delete this draft for good?\n\n${title}`,
    lines: (count: number) => some(count, "line"),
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
  atLine: (line: number, sentence: string) => (line ? `Line ${line}: ${sentence}` : sentence),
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
  } satisfies Record<Stop["kind"], (message: string) => string>,
  unreadable: (cause: string) => `The output could not be checked. ${cause}`,
  silent: (n: number, expected: number) =>
    `It prints nothing, and N=${n} has ${some(expected, "solution")}.`,
  smallest: {
    wrong: (n: number) => `It already goes wrong at N=${n}.`,
    partial: (n: number) => `It already falls short at N=${n}.`,
  },
  change: (n: number) => `Change it to ${n}`,
  ways: {
    input: (n: number) => `N=${n} went to standard input.`,
    pauses: (n: number) => `N=${n} went to standard input, and Enter answered its other questions.`,
    cases: (n: number) => `N=${n} went to standard input, as the only test case.`,
    argument: (n: number) => `N=${n} was given as an argument.`,
    none: (n: number) => `It did not ask for N, and was checked for N=${n}.`,
    log: (n: number) => `The log was read for N=${n}.`,
    call: (call: string) => `N was given by calling ${call}.`,
    constant: (n: number, line: number) => `N is the constant ${n} on line ${line}.`,
  },
  notes: {
    noReplay: "No search could be read off this program, so only its output was checked.",
    noWrongChoice:
      "No wrong choice was found in its search, so look at how it tests, counts or stores a full board.",
    soFar: "The replay has its search up to there.",
    hidesLastRow: "It makes no call for the last queen, so the replay does not show her.",
    cut: (calls: number) => `The replay has its first ${grouped(calls)} calls.`,
  },
  calls: "Calls of the recursive function",
  yours: "Yours",
  printed: "What it printed",
  returned: "What it returned",
  variables: "Variables at this call:",
  /** @param straight the word for the line, unless it is a diagonal */
  attack: (row: string, straight: string | null) =>
    `the queen in ${row} attacks her along this ${straight ?? "diagonal"}`,
  steps: {
    start: (n: number) =>
      `This is your program's own search for N=${n}. Play it, or step through it.`,
    running: "Your program is at work, too fast to tell each step.",
    place: (line: number, square: string, attack: string | null) =>
      `${who(line)} goes on with a queen on ${square}${attack ? `, though ${attack}` : ""}.`,
    reject: (line: number, square: string, attack: string) =>
      `${who(line)} tries a queen on ${square}, and goes no deeper: ${attack}.`,
    remove: (square: string) => `The call for the queen on ${square} returns.`,
  },
  wrong: {
    accepted: (line: number, attack: string) => `${who(line)} accepted this queen, but ${attack}.`,
    unchecked: (square: string, attack: string) =>
      `A last queen on ${square} is counted untested, but ${attack}.`,
    untried: (square: string) =>
      `${capital(square)} is safe here, but the program never tried a queen there.`,
    refused: (square: string) =>
      `The queen on ${square} is safe, but the program went no further with her.`,
    kept: (square: string, variable: string) =>
      `The queen on ${square} is never taken back: the variable ${variable} keeps her mark after this call returns.`,
  },
  log: {
    cannotCompile: (language: string) =>
      `${language} cannot be compiled here. Add this line just before the recursive call, with your own names for row and col. Run the program with this N, paste all that it prints below, and press Run.`,
    box: "Paste the log",
    tooLong: "The log is too long. Use a smaller N.",
    unreadable: "That file could not be read.",
  },
};

export const words = defineWords(en, () => import("./words.ko.ts"));
