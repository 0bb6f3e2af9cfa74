import type { Overflow, SizeReport, StopKind, WrongKind } from "../../engine/modules/trace.ts";
import { capital, some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";
import type { ProgramLanguage } from "./languages/index.ts";
import { LIMITS, LONGEST_PROGRAM, LONGEST_TASK } from "./limits.ts";

/** What the sentence for a wrong moment may name. */
type Moment = { square: string; row: string; attack: string; variables: string[] };

/** @param line 0 if it is not known */
const who = (line: number) => (line ? `Line ${line}` : "The program");
const runtime = (language: ProgramLanguage) =>
  language === "python" ? "Python" : "the C and C++ compiler";
const has = (count: number) =>
  count === 0
    ? "there are no solutions"
    : count === 1
      ? "there is 1 solution"
      : `there are ${grouped(count)} solutions`;

export const en = {
  editor: "Your program",
  run: "Run",
  stop: "Stop",
  retry: "Try again",
  language: "Language",
  detected: (language: string) => `${language} (auto)`,
  starter: "Start from",
  starters: {
    skeleton: "A skeleton",
    python: "A Python solver",
    javascript: "A JavaScript solver",
    fault: "A fault to find",
  },
  invite:
    "Fill in the skeleton, or paste a solver of your own. Run tries it at every size from 1 to 8, and replays its search on this board.",
  running: "Running your program…",
  loading: (language: ProgramLanguage) => `Loading ${runtime(language)}…`,
  download: (megabytes: number) =>
    `Run first downloads the compiler from this site: ${megabytes} MB.`,
  stopped: "Stopped.",
  notDownloaded: (language: ProgramLanguage) =>
    `${capital(runtime(language))} could not be loaded: the download failed or stalled. Check your connection.`,
  notServed: (language: ProgramLanguage) =>
    `A page that is opened from a disk cannot load ${runtime(language)}. Open it from a web server.`,
  notOnSite: (language: ProgramLanguage) =>
    `This site does not have ${runtime(language)}. Run the program on your own computer, and paste its output instead.`,
  notStarted: (cause: string) => `What it takes to run this could not be loaded (${cause}).`,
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
  nextStep: "Next: the lesson on making it fast →",
  link: {
    title: "Share this program",
    use: "The link itself holds the program, so no server sees it. Whoever opens it presses Run to get a verdict.",
    task: "A task to go with it (optional)",
    longTask: `A task may have up to ${grouped(LONGEST_TASK)} characters.`,
    local: "This address works only on this computer.",
    sentTask: "The sender's task",
    opened: "This program came in a link. Your own drafts are kept.",
    faults: {
      damaged:
        "The program in this link is cut short or damaged, so it was not opened. Ask for the whole link.",
      tooLong: `This link was not opened: it holds more than the limit of ${grouped(LONGEST_PROGRAM)} characters of program, or ${grouped(LONGEST_TASK)} of task.`,
      newer: "This link was made by a newer version of this page, so it was not opened.",
    },
  },
  edited: "The code has changed since this run.",
  cannotRun: {
    empty: "Write a program first, or start from a skeleton.",
    tooLong: `A program may have up to ${grouped(LONGEST_PROGRAM)} characters.`,
  },
  headlines: {
    notJudged: "Not judged",
    idle: "Nothing to judge yet",
    allRight: (sizes: number) => `Right for all ${sizes} sizes`,
    allTaken: (sizes: number) => `Right for the ${some(sizes, "size")} that it takes`,
    some: {
      right: () => "It declines every size",
      wrong: (count: number, sizes: number) => `Wrong for ${count} of ${sizes} sizes`,
      stopped: (count: number, sizes: number) => `Stopped at ${count} of ${sizes} sizes`,
      unread: (count: number, sizes: number) => `No answer read for ${count} of ${sizes} sizes`,
    },
    only: {
      right: (n: number) => `Right for N=${n}, the only size tried`,
      wrong: (n: number) => `Wrong for N=${n}`,
      stopped: (n: number) => `Stopped at N=${n}`,
      unread: (_: number) => "No answer could be read",
    },
  },
  idle: "This program does not search yet. Write the search, and run it again.",
  grades: {
    right: "right",
    wrong: "wrong",
    declined: "declined",
    unread: "no answer read",
    stopped: "stopped",
  },
  sizes: {
    name: "Sizes",
    atSize: (n: number, sentence: string) => `N=${n}. ${sentence}`,
    counted: (n: number, found: number, expected: number, isReturned: boolean) =>
      `For N=${n} it ${isReturned ? "returns" : "prints"} ${grouped(found)}, ${found === expected ? "and" : "but"} ${has(expected)}.`,
    listed: (n: number, found: number) =>
      `For N=${n} it gives ${found === 1 ? "the one solution" : `all ${grouped(found)} solutions, once each`}.`,
    faulty: ({ n, found, invalid, repeated, missing }: SizeReport) => {
      const faults = [
        invalid && `${grouped(invalid)} ${invalid === 1 ? "breaks" : "break"} the rules`,
        repeated && `${grouped(repeated)} ${repeated === 1 ? "is a repeat" : "are repeats"}`,
        missing && `${some(missing, "solution")} ${missing === 1 ? "is" : "are"} missing`,
      ];
      return `For N=${n} it gives ${some(found, "board")}: ${faults.filter(Boolean).join(", and ")}.`;
    },
    otherSizes: (n: number) => `For N=${n} it also gives boards of other sizes.`,
    none: (n: number, expected: number) =>
      `For N=${n} it gives no solution, ${expected === 0 ? "and there is none" : `but ${has(expected)}`}.`,
    first: (n: number, found: number) =>
      `For N=${n} it gives ${some(found, "valid solution")}, and not all of them. It stops early wherever there are more.`,
    unique: (n: number, found: number) =>
      `For N=${n} it gives ${grouped(found)}: the number of solutions that differ by more than a turn or a mirror.`,
    declined: (n: number) => `It declines N=${n} without searching.`,
    silent: (n: number) => `For N=${n} it neither prints nor returns a board or a count.`,
    unread: (n: number, cause: string) => `Its output for N=${n} could not be read. ${cause}`,
  },
  causes: {
    mistake: (cause: string) => `At every size, that is what you get when ${cause}.`,
    survives:
      "Called once, it is right. LeetCode calls it many times in one process, and something survives from the earlier calls: look for a global, or a variable of the class.",
    afterSearch:
      "Its search comes to every solution, so look at how it counts, stores or prints them.",
    unknown: "The evidence does not point to any line.",
  },
  atLine: (line: number, sentence: string) => (line ? `Line ${line}: ${sentence}` : sentence),
  lines: (lines: [number, number] | null) =>
    !lines ? "Wrong" : lines[0] === lines[1] ? `Line ${lines[0]}` : `Lines ${lines[0]}–${lines[1]}`,
  stops: {
    syntax: (message) => `Syntax error: ${message}`,
    compile: (message) => `Compiler error: ${message}`,
    needs: (name) =>
      /^(document|window)\b/.test(name)
        ? `It needs a web page (${name}), and there is none here. Keep the solver, and print its answer.`
        : `It needs ${name}, which cannot be given here. Run it on your own computer, and paste its output instead.`,
    input: () =>
      "It asks for more input than N, such as a second line, and we cannot tell what to give.",
    error: (message) =>
      message === "throw"
        ? "It throws an exception. C++ cannot catch one here, so the program ends."
        : message || "The program broke off.",
    overflow: () => "It writes outside an array.",
    time: () =>
      `Stopped at the time limit of ${LIMITS.seconds} seconds. It has an endless loop, or is too slow for this size.`,
    depth: () =>
      `Stopped at the recursion limit of ${grouped(LIMITS.depth)} calls deep. Does the recursion ever end?`,
    output: () => `Stopped at the output limit of ${LIMITS.outputMegabytes} MB.`,
    memory: () => `Stopped at the memory limit of ${LIMITS.memoryMegabytes} MB.`,
  } satisfies Record<StopKind, (message: string) => string>,
  overflow: ({ line, write, expression: name, index, length }: Overflow) =>
    `Line ${line} ${write ? "writes" : "reads"} ${name}[${index}], but ${index < 0 ? `the first entry is ${name}[0]` : `${name} has ${length === 0 ? "no entries" : `only ${some(length, "entry", "entries")}`}`}.`,
  ways: {
    input: "N went to standard input.",
    answered: (answer: string) =>
      `N went to standard input, and its other questions were answered with ${answer ? `“${answer}”` : "Enter"}.`,
    cases: "N went to standard input, after a 1 for the only test case.",
    argument: "N was given as an argument.",
    fixed: "No way was found to give it another N.",
    log: "This is the run that the log is of.",
    call: (call: string) => `N was given by calling ${call}.`,
    leetCode: (call: string) =>
      `N was given by calling ${call}, size after size, as LeetCode does.`,
    constant: (value: number, line: number) =>
      `The constant ${value} on line ${line} was changed to each N.`,
  },
  notes: {
    totalOnly: "Only the total on its last line could be read.",
    noReplay: "No search could be read off this program, so only its output was checked.",
    soFar: "The replay has its search up to where it stopped.",
    hidesLastRow: "It makes no call for the last queen, so the replay does not show her.",
    cut: `The replay has its first ${grouped(LIMITS.tracedCalls)} calls.`,
  },
  calls: "Calls of the recursive function",
  yours: "Yours",
  printed: (n: number) => `Output for N=${n}`,
  returned: (n: number) => `Returned for N=${n}`,
  nothing: "nothing",
  variables: "Variables at this call:",
  /** @param straight the word for the line, unless it is a diagonal */
  attack: (row: string, straight: string | null) =>
    `the queen in ${row} attacks her along this ${straight ?? "diagonal"}`,
  steps: {
    start: (n: number) =>
      `This is your program's own search for N=${n}. Play it, or step through it.`,
    running: "Your program is at work, too fast to tell each step.",
    place: (line: number, square: string, attack: string) =>
      `${who(line)} goes on with a queen on ${square}${attack ? `, though ${attack}` : ""}.`,
    reject: (line: number, square: string, attack: string) =>
      `${who(line)} tries a queen on ${square}, and goes no deeper: ${attack}.`,
    remove: (square: string) => `The call for the queen on ${square} returns.`,
  },
  wrong: {
    accepted: ({ attack }) => `The test lets this queen through, but ${attack}.`,
    unchecked: ({ attack }) => `This last queen is counted untested, but ${attack}.`,
    refused: ({ square }) => `The test refuses ${square}, but no queen attacks that square.`,
    skipped: ({ square }) => `The loop never comes to ${square}, which is safe.`,
    leftEarly: ({ square }) => `The loop is left before it comes to ${square}, which is safe.`,
    untried: ({ square }) =>
      `${capital(square)} is safe here, but the program puts no queen there.`,
    offBoard: ({ square }) => `The loop goes on to ${square}, which is off the board.`,
    earlyGoal: ({ row }) => `The board is taken as full here, but ${row} has no queen yet.`,
    lateGoal: () => "This board is a solution, but the program does not take it as full.",
    kept: ({ square, variables }) =>
      `The queen on ${square} is not taken back: her mark stays in the ${variables.length > 1 ? "variables" : "variable"} ${variables.join(", ")} after her call returns.`,
    unstored: ({ variables }) =>
      `This queen is never written down: the test looks in ${variables.join(", ")}, where nothing ever changes.`,
    sharedRows: ({ variables }) =>
      `One queen has been placed, but she shows in every row of ${variables[0]}: its rows are all the same list. Make each row separately.`,
    overflow: ({ row }) => `The array has no entry for a queen in ${row}.`,
  } satisfies Record<WrongKind, (moment: Moment) => string>,
  log: {
    copyProgram:
      "Java cannot be compiled here. Copy gives your program with this line added at its recursive call. Run that with any N, and paste all that it prints below.",
    copyLine:
      "Java cannot be compiled here. Put this line just before the recursive call, in the same braces, with your own names for n, row and col. Run the program, and paste all that it prints below.",
    box: "Paste the log",
    noLog: "Paste the log first. It must have the lines that begin with [Q.",
    staleLog: "This log is of another version of the program. Copy again, and make a new log.",
    mixedLog: "This log is not of one run at one N. Paste the log of a single run.",
    tooLong: "The log is too long. Use a smaller N.",
    unreadable: "That file could not be read.",
  },
};

export const words = defineWords(en, () => import("./words.ko.ts"));
