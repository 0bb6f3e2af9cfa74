// What is said under the board while a search plays. A sentence needs a second to be read, so above
// one step a second it speaks of a row or of the whole run, in words that stay true meanwhile.

import { axesOf } from "../board/axes.ts";
import { capabilitiesOf } from "../engine/search.ts";
import type { Moment } from "../engine/types.ts";
import type { Language } from "../ui/language.ts";
import { words } from "./commentary-words.ts";
import type { Narration } from "./narrate.ts";
import { READING_MILLIS } from "./pace.ts";
import type { Look } from "./picture.ts";
import type { Player } from "./player.ts";
import { strategyText } from "./strategies.ts";

/** In steps a second. Above it, the eye cannot follow single rows either. */
const FASTEST_FOR_ROWS = 10;

/** The moment that a sentence looks back on, or "run" for the search as a whole. */
type Topic = Moment | "run";

/** What is worth saying now, if anything is. */
function topicOf(
  { track: { moment }, speed }: Player,
  strategy: string,
  last: Topic,
): Topic | undefined {
  const kind = moment.step?.kind;
  if (kind === "solution") return moment;
  if (speed > FASTEST_FOR_ROWS || !capabilitiesOf(strategy).keepsToFreeSquares) return "run";
  const leavesRow = moment.removalReason && "row" in moment.removalReason;
  // Most steps are refusals, which would crowd out the rest.
  const isNews =
    kind === "reject" ? last === "run" || last.step?.kind !== kind : kind === "place" || leavesRow;
  return isNews ? moment : undefined;
}

/** Whether a solution or the end is known to come before a new sentence could be read. */
function isNewsNear({ track, index, speed }: Player) {
  const { complete, steps } = track.summary;
  const next = track.marks().find((step) => step > index) ?? (complete ? steps : Infinity);
  return next - index <= 1 + (speed * READING_MILLIS) / 1000;
}

function sentenceOn(topic: Topic, look: Look, lang: Language): Narration {
  const say = words(lang);
  const { row } = axesOf(lang, look);
  if (topic === "run" || !topic.step)
    return { phase: "running", sentence: strategyText(lang, look.strategy).method };
  const { step, n, solutions, removalReason: reason } = topic;
  if (step.kind === "solution") return { phase: "solution", sentence: say.found(n, solutions) };
  // A label such as "Undo" would seem to be about the step that is on the board by then.
  if (step.kind === "remove" && reason && "row" in reason)
    return { phase: "running", sentence: say[reason.kind](row(reason.row), row(step.row)) };
  const tell = step.kind === "reject" ? say.refused : say.placed;
  return { phase: "running", sentence: tell(row(step.row)) };
}

export class Commentary {
  #topic: Topic = "run";
  #since;
  #player;
  /** Whether something newer has to wait, so that the caller should ask again soon. */
  isBehind = false;

  constructor(player: Player, now: number) {
    this.#player = player;
    this.#since = now;
  }

  isAbout(player: Player) {
    return player === this.#player;
  }

  at(now: number, look: Look, lang: Language) {
    const topic = topicOf(this.#player, look.strategy, this.#topic);
    const isSolution = topic !== "run" && topic?.step?.kind === "solution";
    const isNew = !!topic && topic !== this.#topic && (isSolution || !isNewsNear(this.#player));
    this.isBehind = isNew && now - this.#since < READING_MILLIS;
    if (isNew && !this.isBehind) [this.#topic, this.#since] = [topic, now];
    return sentenceOn(this.#topic, look, lang);
  }
}
