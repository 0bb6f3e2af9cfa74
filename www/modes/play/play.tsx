import { SolutionCopier } from "../../board/copier.tsx";
import { boardFigure } from "../../board/figure.ts";
import { boardKey } from "../../board/key.tsx";
import { type Picture, spritesOf } from "../../board/picture.ts";
import { Board } from "../../board/view.tsx";
import type { Mode, Slots } from "../../element/mode.ts";
import { fromTheStart, TABS } from "../../element/view.ts";
import { words as elementWords } from "../../element/words.ts";
import { findOne } from "../../engine/find.ts";
import { givenQueens, lockedAfterMove } from "../../engine/modules/solve.ts";
import { arrayOf, includes, squaresOf } from "../../engine/squares.ts";
import type { Board as Position, Square } from "../../engine/types.ts";
import { readSquares, writeSquares } from "../../engine/writing.ts";
import { hasAny, PUZZLE } from "../../player/host.ts";
import { motionMillis } from "../../player/pace.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { keys } from "../../ui/keys.ts";
import { Plot } from "../../ui/plot.tsx";
import { compact } from "../../ui/rounding.ts";
import { addStyles } from "../../ui/styles.ts";
import { TOOL_ICONS } from "../../ui/tool-icons.ts";
import { Analysis } from "./analysis.ts";
import { captionOf, showsAttacks } from "./caption.ts";
import { isExercise } from "./exercise.ts";
import { History } from "./history.ts";
import type { Host } from "./index.ts";
import { BoardInput } from "./input.tsx";
import css from "./play.css";
import { PositionBox } from "./position-box.tsx";
import { words } from "./words.ts";

addStyles(css);

const CELEBRATION_MILLIS = 1400;

/** What the reader finds again after a visit to another mode. */
const kept = new WeakMap<Host, { paste: PositionBox; history: History<Position> }>();

const without = (squares: Square[], square: Square) =>
  squares.filter((other) => !includes([square], other));

/** Null for no hint; otherwise the queen to suspect first, if one is named. */
function hintIn({ hint, help, n }: Host["view"]) {
  if (hint === null || help !== "full") return null;
  const named = readSquares(hint, n);
  return named?.kind === "squares" ? named.squares : [];
}

const givenIn = (view: Host["view"]) =>
  view.locked === null ? [] : givenQueens(view, view.locked);

const countsIn = ({ counts, help }: Host["view"]) => counts && help === "full";

const keyOf = ({ view, lang }: Host) =>
  boardKey(
    [
      view.help !== "none" && "free",
      view.help !== "none" && "attacked",
      countsIn(view) && "counts",
      view.blocked.length > 0 && "blocked",
      givenIn(view).length > 0 && "given",
    ],
    lang,
  );

/** The reader places the queens. The position itself lives in the view. */
export default class Play implements Mode {
  #host;
  #input;
  #paste: PositionBox;
  #history: History<Position>;
  #analysis;
  #isBlocking = false;
  #latest: Square | undefined;
  #analysedAt = 0;
  /** Set while "Finish it" looks for a solution. */
  #finishing: AbortController | null = null;

  constructor(host: Host) {
    this.#host = host;

    const {
      paste = new PositionBox(host, (board) => this.#put(board)),
      history = new History(this.#position),
    } = kept.get(host) ?? {};
    kept.set(host, { paste, history });
    history.note(this.#position);
    this.#paste = paste;
    this.#history = history;

    this.#analysis = this.#analyse();
    this.#input = new BoardInput(host, {
      press: (square) => this.#toggle(this.#isBlocking ? "blocked" : "queens", square),
      block: (square) => this.#toggle("blocked", square),
      clear: (square) => this.#put(this.#cleared(square)),
      move: (from, to) => {
        const { queens, blocked } = host.view;
        if (!includes(queens, from) || includes([...queens, ...blocked], to)) return;
        this.#latest = to;
        this.#put({ queens: [...without(queens, from), to] });
      },
    });
  }

  get #position(): Position {
    const { n, queens, blocked } = this.#host.view;
    return { n, queens, blocked };
  }

  #put(change: Partial<Position> | undefined) {
    const { n, queens, blocked } = { ...this.#position, ...change };
    const { view, set, warn } = this.#host;
    const locked =
      view.locked === null ? null : lockedAfterMove(view, view.locked, { n, queens, blocked });
    if (locked === undefined) return warn((lang) => words(lang).isLocked);
    set({ n, queens, blocked, hint: null, locked });
  }

  #cleared(square: Square) {
    const { queens, blocked } = this.#position;
    return { queens: without(queens, square), blocked: without(blocked, square) };
  }

  #toggle(kind: "queens" | "blocked", square: Square) {
    const { queens, blocked } = this.#position;
    if (kind === "queens" && includes(blocked, square) && !includes(queens, square)) {
      return this.#host.warn((lang) => words(lang).isBlocked);
    }
    const rest =
      kind === "queens" ? { queens: without(queens, square), blocked } : this.#cleared(square);
    if (!includes(this.#position[kind], square)) rest[kind].push(square);
    this.#latest = square;
    this.#put(rest);
  }

  get #solution() {
    const { verdict } = this.#analysis.assessment;
    return verdict.kind === "solved" ? verdict.solution : undefined;
  }

  #analyse() {
    const { redraw, clock, emit, view } = this.#host;
    const analysis = new Analysis(this.#position, clock, redraw);
    const { verdict } = analysis.assessment;
    this.#analysedAt = clock.now();
    analysis.ask(countsIn(view), hintIn(view));
    if (verdict.kind === "solved")
      emit("solution", { kind: "solution", solution: verdict.solution });
    return analysis;
  }

  update(changed: Set<string>) {
    const { view } = this.#host;
    if (hasAny(changed, PUZZLE)) {
      this.#history.note(this.#position);
      this.#stopFinishing();
      this.#analysis.dispose();
      this.#analysis = this.#analyse();
    } else if (hasAny(changed, ["counts", "hint", "help"]))
      this.#analysis.ask(countsIn(view), hintIn(view));
  }

  #giveHint = () => {
    const { view, set } = this.#host;
    const latest = view.queens.filter((queen) => this.#latest && includes([this.#latest], queen));
    set({ hint: writeSquares(view.n, latest) });
  };

  #finish = async () => {
    this.#finishing = new AbortController();
    const { signal } = this.#finishing;
    this.#host.redraw();
    try {
      const solution = await findOne(this.#position.n, { ...this.#position, signal });
      signal.throwIfAborted();
      if (solution) this.#put({ queens: squaresOf(solution) });
      else this.#giveHint();
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#stopFinishing();
    }
  };

  #stopFinishing = () => {
    this.#finishing?.abort();
    this.#finishing = null;
    this.#host.redraw();
  };

  #picture(): Picture {
    const { view, lang } = this.#host;
    const { n, base, panels, blocked, help } = view;
    const { assessment, hint } = this.#analysis;
    const { conflicts, free, attacked } = assessment;
    const given = givenIn(view);
    const isSolved = !!this.#solution;
    const { drag } = this.#input;
    const queens =
      drag.kind === "dragging" ? [...without(view.queens, drag.from), drag.over] : view.queens;
    const notes = (countsIn(view) ? assessment.counts : []).map(
      ({ square, solutions, isExact }) => ({
        square,
        text: `${solutions < 1000 ? solutions : compact(solutions, lang)}${isExact ? "" : "+"}`,
        tone: (solutions ? "free" : "muted") as "free" | "muted",
      }),
    );
    return {
      n,
      base,
      by: "row",
      blocked,
      free: help === "none" ? [] : free,
      notes,
      shaded: isSolved || help === "none" ? [] : attacked,
      solved: isSolved,
      queens: spritesOf(queens).map((queen) =>
        includes(given, [queen.row, queen.col]) ? { ...queen, tone: "accent" } : queen,
      ),
      array: panels.includes("array") && n > 0 ? arrayOf(n, queens) : undefined,
      links:
        drag.kind === "dragging" || !showsAttacks(view) ? [] : conflicts.map(({ a, b }) => [a, b]),
      ring:
        hint && "square" in hint
          ? { square: hint.square, tone: hint.kind === "place" ? "accent" : "conflict" }
          : undefined,
    };
  }

  /** A wave runs down the queens of a board that has just been solved. */
  #celebrating(picture: Picture) {
    const { clock, reducesMotion, redraw } = this.#host;
    const progress = (clock.now() - this.#analysedAt) / CELEBRATION_MILLIS;
    if (!this.#solution || reducesMotion || progress >= 1) return picture;
    redraw();
    const hop = (row: number) =>
      Math.sin(Math.PI * Math.max(0, Math.min(progress * 3 - 0.5 - (1.5 * row) / picture.n, 1)));
    return {
      ...picture,
      queens: picture.queens.map((queen) => ({ ...queen, presence: 1 - 0.35 * hop(queen.row) })),
    };
  }

  figures() {
    return [boardFigure(this.#picture(), captionOf(this.#analysis, this.#host), this.#host.lang)];
  }

  render(): Slots {
    const host = this.#host;
    const picture = this.#picture();
    const undo = (by: number) => () => this.#put(this.#history.go(by));
    const shortcuts = keys({
      "Ctrl+z": undo(-1),
      "Ctrl+y": undo(1),
      "Ctrl+Shift+z": undo(1),
      h: () => this.#solution || host.view.help !== "full" || this.#giveHint(),
    });
    const millis = this.#input.drag.kind === "idle" ? motionMillis(1) : 0;
    const caption = captionOf(this.#analysis, host);
    const isPending = !this.#analysis.isFinished;
    return {
      heading: { title: words(host.lang).title(host.view.n), line: elementWords(host.lang).rule },
      opensSide: this.#offersBox && this.#paste.isOpen,
      stage: (
        <>
          <Plot>
            {(size) => (
              <Board picture={this.#celebrating(picture)} millis={millis}>
                {this.#input.render(picture, size)}
              </Board>
            )}
          </Plot>
          {keyOf(host)}
        </>
      ),
      caption: this.#finishing
        ? { ...caption, tone: "start", sentence: words(host.lang).thinking }
        : caption,
      isPending,
      onKey: shortcuts,
      spoken: isPending ? false : undefined,
      controls: this.#controls(undo),
      side: (
        <>
          <div class="bar">
            <p class="title">{words(host.lang).paste}</p>
            <SolutionCopier solution={this.#solution} base={host.view.base} by="row" />
          </div>
          {this.#paste.render()}
        </>
      ),
    };
  }

  get #offersBox() {
    const { view } = this.#host;
    return !isExercise(view) && TABS.some((tab) => view.panels.includes(tab));
  }

  #controls(undo: (by: number) => () => void) {
    const { view, lang, set, redraw, visitDefaultMode } = this.#host;
    const { queens, blocked, counts, help, locked } = view;
    const given = givenIn(view);
    const canClear = queens.length > given.length || (locked === null && blocked.length > 0);
    const say = words(lang);
    const watch = () =>
      visitDefaultMode(
        { ...fromTheStart(), by: "row", autoplay: true },
        (lang) => words(lang).edit,
      );
    const switchTool = () => {
      this.#isBlocking = !this.#isBlocking;
      redraw();
    };
    const toggleBox = () => {
      this.#paste.isOpen = !this.#paste.isOpen;
      redraw();
    };
    const tools = (
      <div class="transport last">
        {locked === null && (
          <IconButton
            icon={TOOL_ICONS.block}
            label={say.blockTool}
            onPress={switchTool}
            aria-pressed={this.#isBlocking}
          />
        )}
        {help === "full" && (
          <IconButton
            icon={TOOL_ICONS.counts}
            label={say.counts}
            onPress={() => set({ counts: !counts })}
            aria-pressed={counts}
          />
        )}
        <IconButton
          icon={TOOL_ICONS.undo}
          label={say.undo}
          onPress={undo(-1)}
          isEnabled={!!this.#history.peek(-1)}
        />
        <IconButton
          icon={TOOL_ICONS.redo}
          label={say.redo}
          onPress={undo(1)}
          isEnabled={!!this.#history.peek(1)}
        />
        <IconButton
          icon={TOOL_ICONS.close}
          label={say.clear}
          onPress={() => this.#put(queens.length ? { queens: given } : { blocked: [] })}
          isEnabled={canClear}
        />
      </div>
    );
    return [
      <>
        {this.#offersBox && (
          <Button
            class="opener"
            label={say.openBox}
            aria-expanded={this.#paste.isOpen}
            onPress={toggleBox}
          />
        )}
        {tools}
      </>,
      help === "full" && (
        <>
          <Button
            label={say.hint}
            onPress={this.#giveHint}
            isEnabled={!this.#solution}
            class="primary"
          />
          <Button
            label={this.#finishing ? say.stop : say.finish}
            onPress={this.#finishing ? this.#stopFinishing : this.#finish}
            isEnabled={!this.#solution}
          />
          <Button label={say.watch} onPress={watch} class="last" />
        </>
      ),
    ];
  }

  dispose() {
    this.#stopFinishing();
    this.#analysis.dispose();

    this.#paste.dispose();
  }
}
