// A program's search, as the player and the tree panel take one.

import type { Until } from "../../engine/track.ts";
import type { Moment, Step, TreeNode } from "../../engine/types.ts";
import type { Track } from "../../player/player.ts";
import { type Search, squareOf } from "./search.ts";
import { type Choice, lineOf, pathTo, stillOpen } from "./tree.ts";

export type Event = {
  kind: "place" | "reject" | "remove" | "solution";
  choice: Choice;
  tried: number;
  placed: number;
  solutions: number;
};

/** A tree is drawn whole up to this size, and else along its current path. */
const WHOLE_TREE = { n: 4, choices: 100 };

export class ProgramTrack implements Track {
  readonly search;
  readonly summary;
  #index = 0;
  #events: Event[] = [];
  /** The steps that put each choice down and take it back. */
  #steps = new Map<Choice, { place: number; remove: number }>();
  #solutions: number[] = [];

  /** @param endsOpen whether it stops with its last queens on the board */
  constructor(search: Search, endsOpen: boolean) {
    this.search = search;
    const { choices, n, checksOnEntry } = search;
    let [tried, placed] = [0, 0];
    const add = (kind: Event["kind"], choice: Choice) => {
      if (kind === "solution") this.#solutions.push(this.#events.length + 1);
      return this.#events.push({ kind, choice, tried, placed, solutions: this.#solutions.length });
    };
    const open = endsOpen ? stillOpen(choices) : new Set();
    const visit = (choice: Choice) => {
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

  stepOf = ({ choice, step }: { choice: Choice; step: "place" | "remove" }) =>
    this.#steps.get(choice)?.[step] ?? 0;

  /** What the last step did. */
  get event(): Event | undefined {
    return this.#events[this.#index - 1];
  }

  /** The choices whose queens are on the board. */
  get #path() {
    const { event } = this;
    if (!event) return [];
    const path = pathTo(event.choice);
    return event.kind === "reject" || event.kind === "remove" ? path.slice(0, -1) : path;
  }

  go(target: number, { solution = false, floor = 0 }: Until) {
    const end = Math.min(target, this.#events.length);
    if (end < this.#index) this.#index = end;
    while (this.#index < end) {
      const { kind, choice } = this.#events[this.#index++];
      if (kind === "solution" ? solution : kind === "remove" && choice.row < floor) break;
    }
    return true;
  }

  get #step(): Step | null {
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

  /** Nothing is known of what the program knows, beyond its queens. */
  get moment(): Moment {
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
      refused: [],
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

  #progressOf(choice: Choice): Pick<TreeNode, "outcome" | "onPath" | "tried" | "solutions"> {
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

  tree(): TreeNode[] {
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
