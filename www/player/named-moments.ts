import type { PlayerHost, When } from "./host.ts";
import { namesIn } from "./host.ts";
import { MomentFinder } from "./moment-finder.ts";
import { words } from "./moment-words.ts";
import { FIRST_SLICE_MILLIS, type Track } from "./player.ts";

/** The steps of the moments that the view names, in one search. */
export default class NamedMoments {
  #host;
  #open;
  #onKnown;
  /** Null for one that the search does not have. */
  #steps = new Map<string, number | null>();
  #finder: MomentFinder | null = null;

  constructor(host: PlayerHost, open: () => Track, onKnown: () => void) {
    this.#host = host;
    this.#open = open;
    this.#onKnown = onKnown;
  }

  /** What to say while one is being looked for. */
  get looking() {
    return this.#finder && words(this.#host.lang).lookingFor(this.#finder.name);
  }

  get hasUnknown() {
    return namesIn(this.#host.view).some((name) => !this.#steps.has(name));
  }

  /** Looks for those that are not known yet, and then calls `onKnown`. */
  find() {
    this.stop();
    this.#work(FIRST_SLICE_MILLIS);
  }

  #work = (millis: number) => {
    const { view, clock } = this.#host;
    for (const name of namesIn(view)) {
      if (this.#steps.has(name)) continue;
      this.#finder ??= new MomentFinder(name, view, this.#open);
      const step = this.#finder.work(millis);
      if (step === undefined) return clock.request(this.#work);
      this.#steps.set(name, step);
      this.stop();
    }
    this.#onKnown();
  };

  stop() {
    this.#host.clock.cancel(this.#work);
    this.#finder?.close();
    this.#finder = null;
  }

  stepOf(when: When | null | undefined) {
    return (typeof when === "string" ? this.#steps.get(when) : when) ?? null;
  }

  get range(): [number, number] | null {
    const [from = null, to = null] = this.#host.view.range?.map((when) => this.stepOf(when)) ?? [];
    return from !== null && to !== null && from <= to ? [from, to] : null;
  }

  /** The author's caption that has begun last. */
  captionAt(index: number) {
    return this.#host.view.captions
      .map(({ from, text }) => ({ from: this.stepOf(from) ?? Infinity, text }))
      .sort((a, b) => a.from - b.from)
      .findLast(({ from }) => from <= index)?.text;
  }

  get problems() {
    const { view, lang } = this.#host;
    const say = words(lang);
    const missing = [...new Set(namesIn(view))].filter((name) => this.#steps.get(name) === null);
    const isBackwards = !this.range && view.range?.every((when) => this.stepOf(when) !== null);
    return [...missing.map(say.noSuchMoment), ...(isBackwards ? [say.backwards] : [])];
  }
}
