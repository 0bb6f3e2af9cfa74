import { SolutionCopier } from "../../board/copier.tsx";
import { boardFigure } from "../../board/figure.ts";
import { type Picture, spritesOf } from "../../board/picture.ts";
import { thumbnail } from "../../board/thumbnail.ts";
import { Board } from "../../board/view.tsx";
import type { Mode, Slots } from "../../element/mode.ts";
import { NumberField } from "../../element/number-field.tsx";
import { membersOf, posesOf } from "../../engine/solve.ts";
import { arrayOf, squaresOf } from "../../engine/squares.ts";
import type { Pose } from "../../engine/types.ts";
import { hasAny, PUZZLE } from "../../player/host.ts";
import { Button, ICONS, IconButton } from "../../ui/button.tsx";
import { addStyles } from "../../ui/styles.ts";
import { Gallery } from "./gallery.tsx";
import type { Host } from "./index.ts";
import { compareSolutions, SolutionList } from "./solution-list.ts";
import css from "./solutions.css";
import { turning } from "./turning.ts";
import { words } from "./words.ts";

addStyles(css);

const READING_MILLIS = 8;

/** Every solution as a thumbnail, and the symmetries of the one picked. */
export default class Solutions implements Mode {
  #host;

  #solutions;
  /** The last change of pose, which the queens move through. */
  #turn;
  /** While folding or unfolding: the other list, in which the board on show is being looked for. */
  #refolding: { list: SolutionList; work: (millis: number) => void } | null = null;

  constructor(host: Host) {
    this.#host = host;

    this.#solutions = this.#open(host.view.unique);
    this.#turn = { from: 0, to: host.view.pose, since: -Infinity };
  }

  #open(unique: boolean) {
    const { view, clock, redraw } = this.#host;
    return new SolutionList(view, unique, clock, redraw);
  }

  update(changed: Set<string>) {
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

  /** Folds or unfolds the list, and keeps the same board on show. */
  #refold(poses: Pose[]) {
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
    const work = (millis: number) => {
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

  /** None until the picked solution has been reached. */
  #poses(read: ReturnType<SolutionList["reader"]>) {
    const found = this.#number <= this.#solutions.summary.listed && read(this.#number - 1);
    return found ? posesOf(found.solution, this.#host.view) : [];
  }

  figures() {
    const poses = this.#poses(this.#solutions.reader(Infinity));
    return [boardFigure(this.#picture(poses), this.#caption(poses), this.#host.lang)];
  }

  render(): Slots {
    const { view, lang, set } = this.#host;
    const say = words(lang);
    const { listed, complete } = this.#solutions.summary;
    const number = this.#number;
    const read = this.#solutions.reader(READING_MILLIS);
    const poses = this.#poses(read);
    const members = membersOf(poses);
    const pick = (at: number) => set({ at, pose: 0 });
    const last = complete ? Math.max(listed, 1) : Number.MAX_SAFE_INTEGER;
    const previous = () => number > 1 && pick(Math.min(number - 1, last));
    const next = () => number < last && pick(number + 1);
    const still = this.#picture(poses);
    const picture = this.#turning(still, poses);
    // The gallery asks for more, but it may not be on show.
    if (number > listed) this.#solutions.want(number);
    return {
      heading: say.heading(view.n),
      stage: <Board picture={picture} isChanging={picture !== still} />,
      caption: this.#caption(poses),
      controls: [
        <div class="transport pager">
          <IconButton
            icon={ICONS.back}
            label={say.previous}
            onPress={previous}
            isEnabled={number > 1}
          />
          <NumberField
            name={say.number}
            label={say.number}
            value={number}
            min={1}
            max={last}
            onAccept={pick}
          />
          <IconButton icon={ICONS.next} label={say.next} onPress={next} isEnabled={number < last} />
        </div>,
        <div class="members" role="group" aria-label={say.members}>
          {members.map((pose) => this.#poseButton(poses, pose))}
        </div>,
      ],
      side: (
        <>
          <div class="bar">
            <p class="title">{this.#total()}</p>
            <Button
              label={say.fold}
              aria-pressed={view.unique}
              onPress={() => this.#refold(poses)}
            />
          </div>
          <Gallery host={this.#host} solutions={this.#solutions} read={read} number={number} />
          <SolutionCopier solution={poses[view.pose]?.solution} base={view.base} by={view.by} />
        </>
      ),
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

  /** The board at rest. */
  #picture(poses: Pose[]): Picture {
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

  /** The same picture, unless its queens are on their way from another pose. */
  #turning(picture: Picture, poses: Pose[]) {
    const { view, clock, reducesMotion, redraw } = this.#host;
    const { from, to, since } = this.#turn;
    if (reducesMotion || poses.length === 0) return picture;
    const queens = turning(poses[0].solution, view.by, poses[from], poses[to], clock.now() - since);
    if (!queens) return picture;
    redraw();
    return { ...picture, queens, array: picture.array && arrayOf(view.n, []) };
  }

  #caption(poses: Pose[]) {
    const { view, lang } = this.#host;
    const label = poses.length > 0 ? words(lang).title(this.#number, view.unique) : `N=${view.n}`;
    return {
      label,
      tone: poses.length > 0 ? "solution" : "start",
      sentence: this.#sentence(poses),
    };
  }

  #sentence(poses: Pose[]) {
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

  #poseButton(poses: Pose[], pose: number) {
    const { view, lang, set } = this.#host;
    const { mirrored, turns, solution } = poses[pose];
    const label = words(lang).symmetry(mirrored, turns);
    const isShown = pose === poses[view.pose].first;
    return (
      <button
        type="button"
        aria-label={label}
        title={label}
        aria-pressed={isShown}
        onClick={() => set({ pose })}
      >
        {thumbnail(solution, view.by)}
      </button>
    );
  }

  dispose() {
    this.#stopRefolding()?.dispose();
    this.#solutions.dispose();
  }
}
