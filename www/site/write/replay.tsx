// A program's search at one size on the board, with its sentence, its variables and its tree.

import type { ComponentChildren } from "preact";
import { axesOf } from "../../board/axes.ts";
import { type Picture, spritesOf } from "../../board/picture.ts";
import type { Host } from "../../element/mode.ts";
import type {
  Judge,
  SearchSummary,
  SizeVerdict,
  Value,
  Wrong,
} from "../../engine/modules/trace.ts";
import { DEFAULT_STRATEGY } from "../../engine/search.ts";
import { arrayOf } from "../../engine/squares.ts";
import { TimelineTrack } from "../../engine/track.ts";
import type { Square } from "../../engine/types.ts";
import { playerKeys } from "../../player/playback.ts";
import { Player } from "../../player/player.ts";
import { PlayerSettings } from "../../player/settings.tsx";
import { Transport } from "../../player/transport.tsx";
import { TreePanel } from "../../player/tree/panel.tsx";
import { words as searchWords } from "../../player/words.ts";
import { attackClause, labelsOf, wrongSentence } from "./sentences.ts";
import { words } from "./words.ts";

/** Variables that take no more characters than this come first. */
const SHORT = 48;

function textOf(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(textOf).join(", ")}]`;
  if (value === null) return "_";
  if (typeof value !== "object") return JSON.stringify(value);
  if ("set" in value) return `{${value.set.map(textOf).join(", ")}}`;
  if ("map" in value) return `{${value.map.map((pair) => pair.map(textOf).join(": ")).join(", ")}}`;
  return `[… ×${value.items}]`;
}

export class Replay {
  readonly player;
  #host;
  #judge;
  #size;
  #search;
  #track;

  /** It opens at the first wrong moment, or else at the end of a search that was cut short. */
  constructor(host: Host, judge: Judge, size: SizeVerdict, search: SearchSummary) {
    this.#host = host;
    this.#judge = judge;
    this.#size = size;
    this.#search = search;
    this.#track = new TimelineTrack(
      judge.timeline(size.n) as NonNullable<ReturnType<Judge["timeline"]>>,
    );
    this.player = new Player(this.#track, host.clock, host.redraw);
    if (size.wrong || size.stop) this.player.stopAt(size.wrong?.step ?? Infinity);
    else if (size.verdict === "right" && size.report?.sizes[0].found && !search.hidesLastRow)
      this.player.nextSolution();
  }

  get #wrongHere() {
    const { wrong } = this.#size;
    return wrong?.step === this.player.index ? wrong : null;
  }

  get #frame() {
    return this.#judge.frame(this.#size.n, this.player.index);
  }

  /** The line of the program to light, or 0. */
  get line() {
    const isAtStop = this.#size.stop && this.player.atEnd;
    return this.#wrongHere || isAtStop ? 0 : (this.#frame?.line ?? 0);
  }

  #caption() {
    const { lang } = this.#host;
    const say = words(lang);
    const search = this.#search;
    const { step, solutions, n } = this.#track.moment;
    const wrong = this.#wrongHere;
    const { phases, steps } = searchWords(lang);
    const phase = (tone: keyof typeof phases, sentence: string) => ({
      tone,
      label: phases[tone],
      sentence,
    });
    if (wrong)
      return {
        tone: "check",
        label: say.lines(wrong.lines),
        sentence: wrongSentence(wrong, search, lang),
      };
    if (!this.player.isReadable) return phase("running", say.steps.running);
    if (!step) return phase("start", say.steps.start(n));
    if (step.kind === "solution") return phase("solution", steps.solution(n, solutions));
    const axes = axesOf(lang, labelsOf(search));
    const square = axes.square([step.row, step.col]);
    if (step.kind === "remove") return phase("undo", say.steps.remove(square));
    const { line = 0, attack } = this.#frame ?? {};
    const clause = attack ? attackClause(attack, axes, lang) : "";
    return step.kind === "reject"
      ? phase("check", say.steps.reject(line, square, clause))
      : phase("choose", say.steps.place(line, square, clause));
  }

  #wrongMarks({ kind, row, col, attack }: Wrong, queens: Square[]): Partial<Picture> {
    const square: Square = [row, col];
    if (kind === "earlyGoal") return { deadRows: [row] };
    if (kind === "lateGoal") return { solved: true };
    // A queen that is off the board is drawn astride its edge, where the array would be.
    if (kind === "offBoard") {
      const astride: Square = [row, col - Math.sign(col) / 2];
      return { ghost: { square: astride, tone: "conflict" }, array: undefined };
    }
    if (!attack && kind !== "kept") return { ring: { square, tone: "accent" } };
    const others = spritesOf(queens.filter(([other]) => other !== row));
    return { queens: others, ghost: { square, tone: "conflict", attacker: attack?.a } };
  }

  #stepMarks(): Partial<Picture> {
    const { step } = this.#track.moment;
    if (!step || step.kind === "solution") return { solved: !!step };
    const square: Square = [step.row, step.col];
    const attack = this.#frame?.attack;
    if (step.kind === "remove") return { ghost: { square, tone: "muted" } };
    if (step.kind === "reject") return { ghost: { square, tone: "conflict", attacker: attack?.a } };
    return { latest: square, links: attack ? [[attack.a, square]] : [] };
  }

  #picture(): Picture {
    const { n, queens, refused } = this.#track.moment;
    const wrong = this.#wrongHere;
    return {
      n,
      ...labelsOf(this.#search),
      queens: spritesOf(queens),
      crosses: refused,
      row: wrong?.row,
      array: this.#host.view.panels.includes("array") ? arrayOf(n, queens) : undefined,
      ...(wrong ? this.#wrongMarks(wrong, queens) : this.#stepMarks()),
    };
  }

  #variables() {
    const say = words(this.#host.lang);
    const lines = (this.#frame?.variables ?? []).map(
      ({ name, value }) => `${name} = ${textOf(value)}`,
    );
    return (
      <div class="own-variables" tabIndex={0} role="group" aria-label={say.variables}>
        {lines.length > 0 && <p class="note">{say.variables}</p>}
        {lines
          .sort((a, b) => Number(a.length > SHORT) - Number(b.length > SHORT))
          .map((line) => (
            <code>{line}</code>
          ))}
      </div>
    );
  }

  /** @param more goes under the tree */
  board(more: ComponentChildren) {
    const { player } = this;
    const host = this.#host;
    const board = { picture: this.#picture(), caption: this.#caption() };
    if (this.#search.steps === 0) return board;
    player.chosenSpeed = host.view.speed;
    const view = { ...labelsOf(this.#search), strategy: DEFAULT_STRATEGY };
    return {
      ...board,
      spoken: player.busy ? (false as const) : undefined,
      controls: [
        <Transport host={host} player={player}>
          <PlayerSettings host={host} player={player} hasJumps />
        </Transport>,
      ],
      keys: playerKeys(player),
      side: (
        <>
          {this.#variables()}
          <div class="panel own-tree">
            <TreePanel track={this.#track} player={player} view={view} />
          </div>
          {more}
        </>
      ),
    };
  }

  dispose() {
    this.player.dispose();
  }
}
