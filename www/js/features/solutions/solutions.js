import { SolutionCopier } from "../../board/copier.js";
import { thumbnail } from "../../board/thumbnail.js";
import { BoardView } from "../../board/view.js";
import { anyOf, PUZZLE } from "../../element/mode.js";
import { NumberField } from "../../element/number-field.js";
import { arrayOf, transposed } from "../../engine/squares.js";
import { symmetryClass } from "../../engine/symmetry.js";
import { h } from "../../ui/h.js";
import { grouped } from "../../ui/numbers.js";
import { addStyles } from "../../ui/styles.js";
import { VirtualList } from "../../ui/virtual-list.js";
import { iconButton, toggle } from "../../ui/widgets.js";
import { SolutionList } from "./solution-list.js";
import css from "./solutions.css";
import { turning } from "./turning.js";
import { words } from "./words.js";

/** @import { Member } from "../../engine/types.js" */
/** @import { Host, Mode, Slots } from "../../element/mode.js" */

addStyles(css);

const READING_MILLIS = 8;
const THUMBNAIL_WIDTH = 76;
const UNMOVED = { mirrored: false, turns: 0 };

/** Every solution as a thumbnail, and the symmetries of the one picked. @implements {Mode} */
export class Solutions {
  #host;
  #board;
  #list;
  #field;
  #copier;
  #solutions;
  /** The member of the class on show, and the way there. */
  #pose = { member: 0, from: UNMOVED, since: 0 };

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#copier = new SolutionCopier(host);
    this.#board = new BoardView(host);
    this.#list = new VirtualList("gallery", host.redraw);
    this.#field = new NumberField(host);
    this.#solutions = this.#open();
  }

  #open() {
    const { view, clock, redraw } = this.#host;
    return new SolutionList(view, view.unique, clock, redraw);
  }

  /** @param {Set<string>} changed */
  update(changed) {
    if (anyOf(changed, [...PUZZLE, "unique", "at"]))
      this.#pose = { member: 0, from: UNMOVED, since: 0 };
    if (anyOf(changed, [...PUZZLE, "unique"])) {
      this.#solutions.dispose();
      this.#solutions = this.#open();
    }
  }

  get scene() {
    return this.#board.scene;
  }

  /** @returns {Slots} */
  render() {
    const host = this.#host;
    const { view, lang, set } = host;
    const say = words(lang);
    const { listed, complete } = this.#solutions.summary;
    const number = view.at || 1;
    const read = this.#solutions.reader(READING_MILLIS);
    const solution = number <= listed ? read(number - 1)?.solution : undefined;
    const members = solution ? this.#classOf(solution) : [];
    const pick = (/** @type {number} */ at) => set({ at });
    const last = complete ? Math.max(listed, 1) : Number.MAX_SAFE_INTEGER;
    const canGoBack = number > 1;
    const canGoOn = number < last;
    const previous = () => canGoBack && pick(Math.min(number - 1, last));
    const next = () => canGoOn && pick(number + 1);

    const picture = this.#picture(members);
    const side = [
      ...this.#thumbnails(number, read),
      this.#copier.render(members[this.#pose.member]?.solution),
    ];
    return {
      stage: [
        this.#board.canvas(picture, 0),
        this.#board.table(
          picture,
          picture.queens.some(({ col }) => col % 1),
        ),
      ],
      caption: {
        label: listed ? say.title(number, view.unique) : `N=${view.n}`,
        tone: "solution",
        sentence: this.#sentence(number, members),
      },
      controls: [
        h(
          "div.transport.last",
          {},
          iconButton("back", say.previous, previous, canGoBack),
          this.#field.render(
            { name: say.number, label: say.number, value: number, min: 1, max: last },
            pick,
          ),
          iconButton("next", say.next, next, canGoOn),
        ),
        h(
          "div.members",
          { role: "group", "aria-label": say.members },
          members.map((_, i) => this.#memberButton(members, i)),
        ),
      ],
      side,
      isPending: !solution && (!complete || number <= listed),
      keys: {
        ArrowLeft: previous,
        ArrowRight: next,
        " ": () => this.#turnTo(members, (this.#pose.member + 1) % members.length),
      },
    };
  }

  /** The class as it is on screen, so that "clockwise" is true by column too. @param {number[]} solution */
  #classOf(solution) {
    const byColumn = this.#host.view.by === "column";
    return symmetryClass(byColumn ? transposed(solution) : solution);
  }

  /** @param {Member[]} members @returns {import("../../board/picture.js").Picture} */
  #picture(members) {
    const { view, clock, reducesMotion, redraw } = this.#host;
    const { n, base, by, panels, blocked } = view;
    const { member, from, since } = this.#pose;
    const elapsed = reducesMotion ? Infinity : clock.now() - since;
    const turn = members[member]
      ? turning(members[0].solution, from, members[member], elapsed)
      : { queens: [], moving: false };
    if (turn.moving) redraw();
    const queens =
      by === "column"
        ? turn.queens.map((queen) => ({ ...queen, row: queen.col, col: queen.row }))
        : turn.queens;
    const array = arrayOf(n, turn.moving ? [] : queens.map(({ row, col }) => [row, col]));
    return {
      n,
      base,
      by,
      queens,
      blocked: member ? [] : blocked,
      array: panels.includes("array") && n > 0 ? array : undefined,
    };
  }

  /** @param {number} number @param {Member[]} members */
  #sentence(number, members) {
    const say = words(this.#host.lang);
    const { listed, complete } = this.#solutions.summary;
    const shown = members[this.#pose.member];
    if (shown)
      return this.#pose.member
        ? say.symmetry(shown.mirrored, shown.turns)
        : say.classOf(members.length);
    if (!complete || number <= listed) return say.searching;
    return listed ? say.noSuchSolution(number, listed) : say.none;
  }

  /** @param {Member[]} members @param {number} member */
  #turnTo(members, member) {
    const from = members[this.#pose.member];
    if (from) this.#pose = { member, from, since: this.#host.clock.now() };
    this.#host.redraw();
  }

  /** @param {Member[]} members @param {number} i */
  #memberButton(members, i) {
    const { mirrored, turns, solution } = members[i];
    const label = words(this.#host.lang).symmetry(mirrored, turns);
    const props = {
      type: "button",
      "aria-label": label,
      title: label,
      "aria-pressed": i === this.#pose.member,
    };
    return h(
      "button",
      { ...props, onclick: () => this.#turnTo(members, i) },
      thumbnail(solution, "row"),
    );
  }

  /** @param {number} number @param {ReturnType<SolutionList["reader"]>} read */
  #thumbnails(number, read) {
    const { view, lang, set } = this.#host;
    const say = words(lang);
    const { listed, solutions, complete } = this.#solutions.summary;
    const { width } = this.#list.size;
    const perLine = Math.max(1, Math.floor(width / (THUMBNAIL_WIDTH * (view.n > 12 ? 1.25 : 1))));
    let furthest = number;
    const item = (/** @type {number} */ place) => {
      furthest = Math.max(furthest, place + 1 + perLine);
      const solution = read(place)?.solution;
      const size = solution && view.unique ? ` (×${symmetryClass(solution).length})` : "";
      return [
        solution ? thumbnail(solution, view.by) : h("svg"),
        h("small", {}, grouped(place + 1), h("b", {}, size)),
      ];
    };
    const pitch = Math.floor(width / perLine) + 16;
    const pick = (/** @type {number} */ place) => set({ at: place + 1 });
    const list = this.#list.render({
      label: say.gallery,
      count: listed,
      pitch,
      perLine,
      selected: Math.min(number, listed) - 1,
      item,
      pick,
    });
    this.#solutions.want(furthest);
    const total = view.unique
      ? say.folded(solutions, listed, complete)
      : say.count(solutions, complete);
    const fold = toggle(say.fold, view.unique, (on) => set({ unique: on ? "" : null, at: null }));
    return [h("div.bar", {}, h("p.title", {}, total), fold), list];
  }

  dispose() {
    for (const part of [this.#solutions, this.#board, this.#list, this.#field]) part.dispose();
  }
}
