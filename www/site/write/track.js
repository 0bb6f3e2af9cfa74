// A program's search, as the player and the tree panel take one.

import { squareOf } from "./search.js";
import { lineOf, pathTo, stillOpen } from "./tree.js";

/** @import { Moment, Step, TreeNode } from "../../engine/types.js" */
/** @import { Choice } from "./tree.js" */
/** @typedef {{ kind: "place" | "reject" | "remove" | "solution", choice: Choice, tried: number, placed: number, solutions: number }} Event */

/** A tree is drawn whole up to this size, and else along its current path. */
const WHOLE_TREE = { n: 4, choices: 100 };

/** @import { Track } from "../../player/player.js" */

/** @implements {Track} */
export class ProgramTrack {
  #index = 0;
  /** @type {Event[]} */
  #events = [];
  /** The steps that put each choice down and take it back. @type {Map<Choice, { place: number, remove: number }>} */
  #steps = new Map();
  /** @type {number[]} */
  #solutions = [];

  /** @param {import("./search.js").Search} search @param {boolean} endsOpen whether it stops with its last queens on the board */
  constructor(search, endsOpen) {
    this.search = search;
    const { choices, n, checksOnEntry } = search;
    let [tried, placed] = [0, 0];
    /** @param {Event["kind"]} kind @param {Choice} choice */
    const add = (kind, choice) => {
      if (kind === "solution") this.#solutions.push(this.#events.length + 1);
      return this.#events.push({ kind, choice, tried, placed, solutions: this.#solutions.length });
    };
    const open = endsOpen ? stillOpen(choices) : new Set();
    /** @param {Choice} choice */
    const visit = (choice) => {
      const isRejected = checksOnEntry && !!choice.attacker && choice.children.length === 0;
      tried++;
      if (!isRejected) placed++;
      const place = add(isRejected ? "reject" : "place", choice);
      if (choice.row === n - 1 && choice.isSound) add("solution", choice);
      choice.children.forEach(visit);
      const remove = isRejected ? place : open.has(choice) ? Infinity : add("remove", choice);
      this.#steps.set(choice, { place, remove });
    };
    choices[0].children.forEach(visit);
    this.summary = {
      steps: this.#events.length,
      tried,
      solutions: this.#solutions.length,
      listed: this.#solutions.length,
      firstSolution: this.#solutions[0] ?? null,
      complete: true,
    };
  }

  /** @param {{ choice: Choice, step: "place" | "remove" }} moment */
  stepOf = ({ choice, step }) => this.#steps.get(choice)?.[step] ?? 0;

  /** What the last step did. @returns {Event | undefined} */
  get event() {
    return this.#events[this.#index - 1];
  }

  /** The choices whose queens are on the board. */
  get #path() {
    const { event } = this;
    if (!event) return [];
    const path = pathTo(event.choice);
    return event.kind === "reject" || event.kind === "remove" ? path.slice(0, -1) : path;
  }

  /** @param {number} target @param {import("../../engine/track.js").Until} until */
  go(target, { solution = false, floor = 0 }) {
    const end = Math.min(target, this.#events.length);
    if (end < this.#index) this.#index = end;
    while (this.#index < end) {
      const { kind, choice } = this.#events[this.#index++];
      if (kind === "solution" ? solution : kind === "remove" && choice.row < floor) break;
    }
    return true;
  }

  /** @returns {Step | null} */
  get #step() {
    const { event, search } = this;
    if (!event) return null;
    const { kind, choice } = event;
    const index = this.#index;
    if (kind === "solution") {
      const columns = pathTo(choice).map(({ col }) => col);
      return { index, kind, solution: search.startsAtEnd ? columns.reverse() : columns };
    }
    const [row, col] = squareOf(search, choice);
    if (kind !== "reject") return { index, kind, row, col };
    const [attackerRow, attackerCol] = squareOf(search, choice.attacker ?? choice);
    const attacker = { row: attackerRow, col: attackerCol };
    return {
      index,
      kind,
      row,
      col,
      conflict: { ...attacker, line: lineOf(attacker, { row, col }) },
    };
  }

  get state() {
    const { tried = 0, placed = 0, solutions = 0 } = this.event ?? {};
    const queens = this.#path.map((choice) => squareOf(this.search, choice));
    const [index, done] = [this.#index, this.#index === this.#events.length];
    return { n: this.search.n, index, step: this.#step, queens, tried, placed, solutions, done };
  }

  /** Nothing is known of what the program knows, beyond its queens. @returns {Moment} */
  get moment() {
    const { state } = this;
    const unknown = {
      row: null,
      masks: null,
      flags: null,
      attacks: null,
      removalReason: null,
      ending: null,
    };
    return {
      ...state,
      ...unknown,
      path: state.queens,
      free: [],
      choices: [],
      conflicts: [],
      random: false,
    };
  }

  lookAhead() {
    return this.summary;
  }

  marks() {
    return this.#solutions;
  }

  /** @param {Choice} choice @returns {Pick<TreeNode, "outcome" | "onPath" | "tried" | "solutions">} */
  #progressOf(choice) {
    const [place, remove] = [
      this.stepOf({ choice, step: "place" }),
      this.stepOf({ choice, step: "remove" }),
    ];
    const plain = { onPath: false, tried: 0, solutions: 0 };
    if (place > this.#index) return { ...plain, outcome: "untried" };
    if (place === remove) return { ...plain, outcome: "pruned" };
    const isSolution = this.#events[place]?.kind === "solution" && place < this.#index;
    if (remove > this.#index)
      return { ...plain, outcome: isSolution ? "solution" : "open", onPath: true };
    const [before, after] = [this.#events[place - 1], this.#events[remove - 1]];
    const [tried, solutions] = [after.tried - before.tried, after.solutions - before.solutions];
    return {
      outcome: isSolution ? "solution" : solutions ? "ledToSolution" : "deadEnd",
      onPath: false,
      tried,
      solutions,
    };
  }

  /** @returns {TreeNode[]} */
  tree() {
    const { search } = this;
    const { choices, n } = search;
    const isWhole = n <= WHOLE_TREE.n && choices.length <= WHOLE_TREE.choices;
    const shown = isWhole
      ? choices.slice(1)
      : [choices[0], ...this.#path].flatMap(({ children }) => children);
    return shown.map((choice) => {
      const parent = choice.parent ? shown.indexOf(choice.parent) : -1;
      const index = this.stepOf({ choice, step: "place" });
      return {
        parent: parent < 0 ? null : parent,
        depth: choice.row,
        square: squareOf(search, choice),
        index: isWhole || index <= this.#index ? index : null,
        ...this.#progressOf(choice),
      };
    });
  }

  close() {}
}
