import { SolutionCopier } from "../../board/copier.js";
import { boardFigure } from "../../board/figure.js";
import { spritesOf } from "../../board/picture.js";
import { thumbnail } from "../../board/thumbnail.js";
import { BoardView } from "../../board/view.js";
import { hasAny, PUZZLE } from "../../element/mode.js";
import { NumberField } from "../../element/number-field.js";
import { arrayOf, squaresOf } from "../../engine/squares.js";
import { membersOf, posesOf } from "../../engine/symmetry.js";
import { h } from "../../ui/h.js";
import { addStyles } from "../../ui/styles.js";
import { iconButton, toggle } from "../../ui/widgets.js";
import { Gallery } from "./gallery.js";
import { compareSolutions, SolutionList } from "./solution-list.js";
import css from "./solutions.css";
import { turning } from "./turning.js";
import { words } from "./words.js";

/** @import { Picture } from "../../board/picture.js" */
/** @import { Pose } from "../../engine/types.js" */
/** @import { Mode, Slots } from "../../element/mode.js" */
/** @import { Host } from "./index.js" */

addStyles(css);

const READING_MILLIS = 8;

/** Every solution as a thumbnail, and the symmetries of the one picked. @implements {Mode} */
export default class Solutions {
  #host;
  #board;
  #gallery;
  #field;
  #copier;
  #solutions;
  /** The last change of pose, which the queens move through. */
  #turn;
  /** While folding or unfolding: the other list, in which the board on show is being looked for. @type {{ list: SolutionList, work: (millis: number) => void } | null} */
  #refolding = null;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#copier = new SolutionCopier(host);
    this.#board = new BoardView(host);
    this.#gallery = new Gallery(host);
    this.#field = new NumberField(host);
    this.#solutions = this.#open(host.view.unique);
    this.#turn = { from: 0, to: host.view.pose, since: -Infinity };
  }

  /** @param {boolean} unique */
  #open(unique) {
    const { view, clock, redraw } = this.#host;
    return new SolutionList(view, unique, clock, redraw);
  }

  /** @param {Set<string>} changed */
  update(changed) {
    const { view, clock } = this.#host;
    if (hasAny(changed, [...PUZZLE, "unique", "at"])) {
      this.#turn = { from: 0, to: view.pose, since: -Infinity };
    } else if (changed.has("pose")) {
      this.#turn = { from: this.#turn.to, to: view.pose, since: clock.now() };
    }
    const otherList = this.#stopRefolding();
    if (hasAny(changed, [...PUZZLE, "unique"])) {
      this.#solutions.dispose();
      if (otherList && !hasAny(changed, PUZZLE)) {
        this.#solutions = otherList;
        return;
      }
      this.#solutions = this.#open(view.unique);
    }
    otherList?.dispose();
  }

  /** Folds or unfolds the list, and keeps the same board on show. @param {Pose[]} poses */
  #refold(poses) {
    const { view, clock, set, redraw } = this.#host;
    const unique = !view.unique;
    if (poses.length === 0) return set({ unique, at: null, pose: 0 });
    // The least member of a class is in both lists, and no further on than the reader has been.
    const fitting = poses.filter(({ fits }) => fits).map(({ solution }) => solution);
    const shown = poses[view.pose].solution;
    const [least] = fitting.sort(compareSolutions);
    const isNear = !unique && poses[view.pose].fits && this.#solutions.summary.complete;
    const wanted = isNear ? shown : least;
    const pose = posesOf(wanted, view).findIndex(
      ({ solution }) => compareSolutions(solution, shown) === 0,
    );

    this.#stopRefolding()?.dispose();
    const list = this.#open(unique);
    const work = (/** @type {number} */ millis) => {
      const place = list.placeOf(wanted, millis);
      if (place === undefined) clock.request(work);
      else set({ unique, at: place + 1, pose });
    };
    this.#refolding = { list, work };
    work(READING_MILLIS);
    redraw();
  }

  #stopRefolding() {
    const refolding = this.#refolding;
    this.#refolding = null;
    if (refolding) this.#host.clock.cancel(refolding.work);
    return refolding?.list;
  }

  get #number() {
    return Number(this.#host.view.at) || 1;
  }

  /** None until the picked solution has been reached. @param {ReturnType<SolutionList["reader"]>} read */
  #poses(read) {
    const found = this.#number <= this.#solutions.summary.listed && read(this.#number - 1);
    return found ? posesOf(found.solution, this.#host.view) : [];
  }

  figures() {
    const poses = this.#poses(this.#solutions.reader(Infinity));
    return [boardFigure(this.#picture(poses), this.#caption(poses), this.#host.lang)];
  }

  /** @returns {Slots} */
  render() {
    const { view, lang, set } = this.#host;
    const say = words(lang);
    const { listed, complete } = this.#solutions.summary;
    const number = this.#number;
    const read = this.#solutions.reader(READING_MILLIS);
    const poses = this.#poses(read);
    const members = membersOf(poses);
    const pick = (/** @type {number} */ at) => set({ at, pose: 0 });
    const last = complete ? Math.max(listed, 1) : Number.MAX_SAFE_INTEGER;
    const previous = () => number > 1 && pick(Math.min(number - 1, last));
    const next = () => number < last && pick(number + 1);
    const still = this.#picture(poses);
    const picture = this.#turning(still, poses);
    const gallery = this.#gallery.render(this.#solutions, read, number);
    return {
      stage: [this.#board.canvas(picture, 0), this.#board.table(still, picture !== still)],
      caption: this.#caption(poses),
      controls: [
        h(
          "div.transport.last",
          {},
          iconButton("back", say.previous, previous, number > 1),
          this.#field.render(
            { name: say.number, label: say.number, value: number, min: 1, max: last },
            pick,
          ),
          iconButton("next", say.next, next, number < last),
        ),
        h(
          "div.members",
          { role: "group", "aria-label": say.members },
          members.map((pose) => this.#poseButton(poses, pose)),
        ),
      ],
      side: [
        h(
          "div.bar",
          {},
          h("p.title", {}, this.#total()),
          toggle(say.fold, view.unique, () => this.#refold(poses)),
        ),
        gallery,
        this.#copier.render(poses[view.pose]?.solution, view),
      ],
      isPending: poses.length === 0 && (!complete || number <= listed),
      keys: {
        ArrowLeft: previous,
        ArrowRight: next,
        " ": () => set({ pose: members.find((pose) => pose > view.pose) ?? 0 }),
      },
    };
  }

  /** An unfinished list has seen only some members of its classes, so it gives one number. */
  #total() {
    const { view, lang } = this.#host;
    const say = words(lang);
    const { listed, solutions, complete } = this.#solutions.summary;
    if (complete)
      return view.unique ? say.folded(solutions, listed) : say.entries(solutions, false);
    return (this.#solutions.isGrowing ? say.soFar : say.first)(say.entries(listed, view.unique));
  }

  /** The board at rest. @param {Pose[]} poses @returns {Picture} */
  #picture(poses) {
    const { n, base, by, panels, blocked, pose } = this.#host.view;
    const queens = squaresOf(poses[pose]?.solution ?? []);
    return {
      n,
      base,
      by,
      queens: spritesOf(queens),
      blocked: poses[pose]?.fits === false ? [] : blocked,
      array: panels.includes("array") && n > 0 ? arrayOf(n, queens) : undefined,
    };
  }

  /** The same picture, unless its queens are on their way from another pose. @param {Picture} picture @param {Pose[]} poses */
  #turning(picture, poses) {
    const { view, clock, reducesMotion, redraw } = this.#host;
    const { from, to, since } = this.#turn;
    if (reducesMotion || poses.length === 0) return picture;
    const queens = turning(poses[0].solution, view.by, poses[from], poses[to], clock.now() - since);
    if (!queens) return picture;
    redraw();
    return { ...picture, queens, array: picture.array && arrayOf(view.n, []) };
  }

  /** @param {Pose[]} poses */
  #caption(poses) {
    const { view, lang } = this.#host;
    const hasEntries = this.#solutions.summary.listed > 0;
    const label = hasEntries ? words(lang).title(this.#number, view.unique) : `N=${view.n}`;
    return { label, tone: "solution", sentence: this.#sentence(poses) };
  }

  /** @param {Pose[]} poses */
  #sentence(poses) {
    const { view, lang } = this.#host;
    const say = words(lang);
    const { listed, complete } = this.#solutions.summary;
    const shown = poses[view.pose];
    if (this.#refolding || (!shown && (!complete || this.#number <= listed))) return say.searching;
    if (!shown) return listed ? say.noSuchSolution(this.#number, listed) : say.none;
    if (view.pose > 0) {
      return `${say.symmetry(shown.mirrored, shown.turns)}${shown.fits ? "" : ` ${say.doesNotFit}`}`;
    }
    const size = new Set(poses.map(({ first }) => first)).size;
    const fitting = membersOf(poses).length;
    return fitting < size ? say.partOfClass(size, fitting) : say.classOf(size);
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
    return h("button", props, thumbnail(solution, view.by));
  }

  dispose() {
    this.#stopRefolding()?.dispose();
    for (const part of [this.#solutions, this.#board, this.#gallery, this.#field]) part.dispose();
  }
}
