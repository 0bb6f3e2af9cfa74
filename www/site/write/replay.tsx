// A program's search on the board, with its sentence, its variables and its tree.

import { axesOf } from "../../board/axes.ts";
import { type Picture, spritesOf } from "../../board/picture.ts";
import { Board } from "../../board/view.tsx";
import type { Host, Slots } from "../../element/mode.ts";
import { DEFAULT_STRATEGY } from "../../engine/search.ts";
import { arrayOf } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { words as checkWords } from "../../modes/check/words.ts";
import { motionMillis } from "../../player/pace.ts";
import { playerKeys } from "../../player/playback.ts";
import { Player } from "../../player/player.ts";
import { PlayerSettings } from "../../player/settings.tsx";
import { Transport } from "../../player/transport.tsx";
import { TreePanel } from "../../player/tree/panel.tsx";
import { words as searchWords } from "../../player/words.ts";
import type { Wrong } from "./first-wrong.ts";
import type { Trial } from "./judge.ts";
import { squareOf } from "./search.ts";
import type { ProgramTrack } from "./track.ts";
import { type Choice, lineOf } from "./tree.ts";
import { words } from "./words.ts";

/** Variables that take no more characters than this come first. */
const SHORT = 48;

export class Replay {
  readonly player;
  #host;
  #trial;
  #track;

  constructor(host: Host, trial: Trial, track: ProgramTrack) {
    this.#host = host;
    this.#trial = trial;
    this.#track = track;

    this.player = new Player(track, host.clock, host.redraw);
  }

  /** Goes to the first wrong moment, or else to the end of a search that was cut short. */
  open() {
    const { wrong, outcome, verdict } = this.#trial;
    const { firstSolution } = this.#track.summary;
    const usual = verdict === "findsOne" ? (firstSolution ?? 0) : 0;
    this.player.stopAt(wrong ? this.#track.stepOf(wrong) : outcome.stop ? Infinity : usual);
  }

  /** The board is numbered as the program numbers it. */
  get #labels() {
    const { reading, by } = this.#track.search;
    return { base: reading.source.coding === 1 ? 1 : 0, by };
  }

  get #wrongHere() {
    const { wrong } = this.#trial;
    return wrong && this.#track.stepOf(wrong) === this.player.index ? wrong : null;
  }

  /** The call that this moment is about. */
  get #call() {
    const { event, search } = this.#track;
    return event && search.calls[event.choice.call];
  }

  /** The line of the program to light, or 0. */
  get line() {
    return this.#call?.[2] ?? 0;
  }

  wrongSentence(wrong: Wrong) {
    const { lang } = this.#host;
    const say = words(lang).wrong;
    const { search } = this.#track;
    const square = axesOf(lang, this.#labels).square(squareOf(search, wrong.square));
    const line = search.calls[wrong.choice.call]?.[2] ?? 0;
    if (wrong.kind === "kept") return say.kept(square, wrong.variable);
    if (!("attacker" in wrong)) return say[wrong.kind](square);
    const attack = this.#attack(wrong.attacker, wrong.square);
    return wrong.kind === "accepted" ? say.accepted(line, attack) : say.unchecked(square, attack);
  }

  #attack(attacker: Choice, target: { row: number; col: number }) {
    const { lang } = this.#host;
    const axes = axesOf(lang, this.#labels);
    const [row] = squareOf(this.#track.search, attacker);
    return words(lang).attack(
      axes.row(row),
      lineOf(attacker, target) === "column" ? axes.colWord : null,
    );
  }

  get caption() {
    const { lang } = this.#host;
    const say = words(lang);
    const { event, search } = this.#track;
    const wrong = this.#wrongHere;
    const phase = (tone: keyof ReturnType<typeof searchWords>["phases"], sentence: string) => ({
      tone,
      label: searchWords(lang).phases[tone],
      sentence,
    });
    if (wrong)
      return {
        tone: "check",
        label: checkWords(lang).labels.wrong,
        sentence: this.wrongSentence(wrong),
      };
    if (!this.player.isReadable) return phase("running", say.steps.running);
    if (!event) return phase("start", say.steps.start(search.n));
    const { kind, choice, solutions } = event;
    if (kind === "solution")
      return phase("solution", searchWords(lang).steps.solution(search.n, solutions));
    const square = axesOf(lang, this.#labels).square(squareOf(search, choice));
    if (kind === "remove") return phase("undo", say.steps.remove(square));
    const attack = choice.attacker && this.#attack(choice.attacker, choice);
    if (kind === "reject" && attack)
      return phase("check", say.steps.reject(this.line, square, attack));
    return phase("choose", say.steps.place(this.line, square, attack));
  }

  get picture(): Picture {
    const { event, search, state } = this.#track;
    const wrong = this.#wrongHere;
    const target = wrong?.square ?? (event?.kind === "solution" ? null : event?.choice);
    const square = target && squareOf(search, target);
    const ownAttacker = event?.kind === "remove" ? null : event?.choice.attacker;
    const attacker = wrong ? "attacker" in wrong && wrong.attacker : ownAttacker;
    const isAdded = wrong && ["kept", "unchecked", "accepted"].includes(wrong.kind);
    const queens = spritesOf(state.queens).filter(({ row }) => !isAdded || row !== square?.[0]);
    if (isAdded && square) queens.push({ ...spritesOf([square])[0], tone: "conflict" });
    const from = (attacker && squareOf(search, attacker)) || undefined;
    const marks = (square: Square): Partial<Picture> => {
      if (!wrong && event?.kind === "remove") return { ghost: { square, tone: "muted" } };
      if (!wrong && event?.kind === "reject")
        return { ghost: { square, tone: "conflict", attacker: from } };
      const links: Picture["links"] = from && [[from, square]];
      return wrong ? { links, ring: { square, tone: "conflict" } } : { links, latest: square };
    };
    return {
      n: search.n,
      ...this.#labels,
      queens,
      array: this.#host.view.panels.includes("array") ? arrayOf(search.n, state.queens) : undefined,
      ...(square && marks(square)),
      solved: !wrong && event?.kind === "solution",
    };
  }

  slots(): Slots {
    const { player, picture } = this;
    const { view } = this.#host;
    player.chosenSpeed = view.speed;
    return {
      stage: (
        <Board
          picture={picture}
          millis={motionMillis(player.playing ? player.speed : 1)}
          isChanging={player.busy}
        />
      ),
      caption: this.caption,
      spoken: player.busy ? false : undefined,
      controls: [
        <Transport host={this.#host} player={player}>
          <PlayerSettings host={this.#host} player={player} hasJumps />
        </Transport>,
      ],
      keys: playerKeys(player),
    };
  }

  variables() {
    const say = words(this.#host.lang);
    return (
      <div class="own-variables" tabIndex={0} role="group" aria-label={say.variables}>
        <p class="note">{say.variables}</p>
        {(this.#call?.[3] ?? "")
          .split("\n")
          .sort((a, b) => Number(a.length > SHORT) - Number(b.length > SHORT))
          .map((line) => (
            <code>{line}</code>
          ))}
      </div>
    );
  }

  tree() {
    const view = { ...this.#labels, strategy: DEFAULT_STRATEGY };
    return (
      <div class="panel own-tree">
        <TreePanel track={this.#track} player={this.player} view={view} />
      </div>
    );
  }

  dispose() {
    this.player.dispose();
  }
}
