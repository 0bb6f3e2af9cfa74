import { SolutionCopier } from "../../board/copier.js";
import { thumbnail } from "../../board/thumbnail.js";
import { BoardView } from "../../board/view.js";
import { words as boardWords } from "../../board/words.js";
import { hasAny, PUZZLE } from "../../element/mode.js";
import { NumberField } from "../../element/number-field.js";
import { arrayOf, transposed } from "../../engine/squares.js";
import { membersOf, posesOf } from "../../engine/symmetry.js";
import { h } from "../../ui/h.js";
import { grouped } from "../../ui/numbers.js";
import { addStyles } from "../../ui/styles.js";
import { VirtualList } from "../../ui/virtual-list.js";
import { iconButton, toggle } from "../../ui/widgets.js";
import { SolutionList } from "./solution-list.js";
import css from "./solutions.css";
import { turning } from "./turning.js";
import { words } from "./words.js";

/** @import { Pose } from "../../engine/types.js" */
/** @import { Mode, Slots } from "../../element/mode.js" */
/** @import { Host } from "./index.js" */

addStyles(css);

const READING_MILLIS = 8;
const THUMBNAIL_WIDTH = 76;

/** Every solution as a thumbnail, and the symmetries of the one picked. @implements {Mode} */
export default class Solutions {
  #host;
  #board;
  #list;
  #field;
  #copier;
  #solutions;
  /** The last change of pose, which the queens move through. */
  #turn;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#copier = new SolutionCopier(host);
    this.#board = new BoardView(host);
    this.#list = new VirtualList("gallery", host.redraw);
    this.#field = new NumberField(host);
    this.#solutions = this.#open();
    this.#turn = { from: 0, to: host.view.pose, since: -Infinity };
  }

  #open() {
    const { view, clock, redraw } = this.#host;
    return new SolutionList(view, view.unique, clock, redraw);
  }

  /** @param {Set<string>} changed */
  update(changed) {
    const { view, clock } = this.#host;
    if (hasAny(changed, [...PUZZLE, "unique", "at"])) {
      this.#turn = { from: 0, to: view.pose, since: -Infinity };
    } else if (changed.has("pose")) {
      this.#turn = { from: this.#turn.to, to: view.pose, since: clock.now() };
    }
    if (hasAny(changed, [...PUZZLE, "unique"])) {
      this.#solutions.dispose();
      this.#solutions = this.#open();
    }
  }

  figures() {
    const { view, lang } = this.#host;
    const { caption } = this.render();
    return [{ scene: this.#board.scene, name: boardWords(lang).name(view.n), caption }];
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
    // Of the board as it is on screen, so that "clockwise" is true by column too.
    const poses = solution ? posesOf(view.by === "column" ? transposed(solution) : solution) : [];
    const members = membersOf(poses);
    const pick = (/** @type {number} */ at) => set({ at, pose: 0 });
    const last = complete ? Math.max(listed, 1) : Number.MAX_SAFE_INTEGER;
    const canGoBack = number > 1;
    const canGoOn = number < last;
    const previous = () => canGoBack && pick(Math.min(number - 1, last));
    const next = () => canGoOn && pick(number + 1);

    const picture = this.#picture(poses);
    const side = [
      ...this.#thumbnails(number, read),
      this.#copier.render(poses[view.pose]?.solution),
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
        sentence: this.#sentence(number, poses),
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
          members.map((pose) => this.#poseButton(poses, pose)),
        ),
      ],
      side,
      isPending: !solution && (!complete || number <= listed),
      keys: {
        ArrowLeft: previous,
        ArrowRight: next,
        " ": () => set({ pose: members.find((pose) => pose > view.pose) ?? 0 }),
      },
    };
  }

  /** @param {Pose[]} poses @returns {import("../../board/picture.js").Picture} */
  #picture(poses) {
    const { view, clock, reducesMotion, redraw } = this.#host;
    const { n, base, by, panels, blocked, pose } = view;
    const elapsed = reducesMotion ? Infinity : clock.now() - this.#turn.since;
    const turn = poses[pose]
      ? turning(poses[0].solution, poses[this.#turn.from], poses[pose], elapsed)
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
      blocked: pose ? [] : blocked,
      array: panels.includes("array") && n > 0 ? array : undefined,
    };
  }

  /** @param {number} number @param {Pose[]} poses */
  #sentence(number, poses) {
    const { view, lang } = this.#host;
    const say = words(lang);
    const { listed, complete } = this.#solutions.summary;
    const shown = poses[view.pose];
    if (shown && view.pose > 0) return say.symmetry(shown.mirrored, shown.turns);
    if (shown) return say.classOf(membersOf(poses).length);
    if (!complete || number <= listed) return say.searching;
    return listed ? say.noSuchSolution(number, listed) : say.none;
  }

  /** @param {Pose[]} poses @param {number} pose */
  #poseButton(poses, pose) {
    const { view, lang, set } = this.#host;
    const { mirrored, turns, solution } = poses[pose];
    const label = words(lang).symmetry(mirrored, turns);
    const props = {
      type: "button",
      "aria-label": label,
      title: label,
      "aria-pressed": pose === poses[view.pose].first,
      onclick: () => set({ pose }),
    };
    return h("button", props, thumbnail(solution, "row"));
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
      const size = solution && view.unique ? ` (×${membersOf(posesOf(solution)).length})` : "";
      return [
        solution ? thumbnail(solution, view.by) : h("svg"),
        h("small", {}, grouped(place + 1), h("b", {}, size)),
      ];
    };
    const pitch = Math.floor(width / perLine) + 16;
    const pick = (/** @type {number} */ place) => set({ at: place + 1, pose: 0 });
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
    const fold = toggle(say.fold, view.unique, (unique) => set({ unique, at: null, pose: 0 }));
    return [h("div.bar", {}, h("p.title", {}, total), fold), list];
  }

  dispose() {
    for (const part of [this.#solutions, this.#board, this.#list, this.#field]) part.dispose();
  }
}
