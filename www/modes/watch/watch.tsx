import { Board } from "../../board/view.tsx";
import type { FigureRequest, Mode, Slots } from "../../element/mode.ts";
import { words as elementWords } from "../../element/words.ts";
import { Part } from "../../engine/parts.ts";
import { SearchTrack } from "../../engine/track.ts";
import type { Commentary } from "../../player/commentary.ts";
import { SearchEvents } from "../../player/events.ts";
import { type Narration, narrate } from "../../player/narrate.ts";
import { keyOf, pictureOf } from "../../player/picture.ts";
import { Playback } from "../../player/playback.ts";
import { strategyText } from "../../player/strategies.ts";
import { Transport } from "../../player/transport.tsx";
import { words as searchWords } from "../../player/words.ts";
import { loadWithWords } from "../../ui/language.ts";
import { Late } from "../../ui/late.tsx";
import { addStyles } from "../../ui/styles.ts";
import type { Host } from "./index.ts";
import { Side } from "./side.tsx";
import { Stats } from "./stats.tsx";
import { LATE_PANELS, lookOf, openTab } from "./view.ts";
import css from "./watch.css";
import { words } from "./words.ts";

addStyles(css);

const commentary = new Part(() => import("../../player/commentary.ts"));
const settings = new Part(() => import("./settings.tsx"));
const stepFigures = new Part(() => import("./figure-steps.ts"));

const MILLIS_BETWEEN_ANNOUNCEMENTS = 5000;

/** One search, step by step. */
export default class Watch implements Mode {
  #host;
  #playback: Playback<SearchTrack>;
  /** Set while the search plays too fast for a sentence a step. */
  #commentary: Commentary | null = null;
  /** Set once the commentary has been asked for. */
  #loading: AbortController | undefined;
  #announced = -Infinity;

  constructor(host: Host) {
    this.#host = host;

    const events = new SearchEvents(host);
    this.#playback = new Playback(
      host,
      () => new SearchTrack(host.view),
      (wasPlayed) => events.report(this.#playback.track, this.#playback.track, wasPlayed),
    );
    this.#playback.start();
  }

  update(changed: Set<string>) {
    this.#playback.update(changed);
  }

  get progress() {
    return this.#playback.progress;
  }

  get player() {
    return this.#playback.player;
  }

  async *figures(request: FigureRequest) {
    const { view, lang } = this.#host;
    const playback = this.#playback;
    const { figuresOf } = await loadWithWords(stepFigures, lang);
    yield* figuresOf(view, playback, lang, request);
  }

  render(): Slots {
    const host = this.#host;
    const { view, lang } = host;
    const code = LATE_PANELS.code.value;
    const { player, track, motionMillis, seekingSentence, slots } = this.#playback;
    const { moment } = track;
    const picture = pictureOf(moment, lookOf(view), lang);
    const { phase, sentence } = this.#narration();
    const authored = seekingSentence ?? this.#playback.captionAt(moment.index);
    return {
      ...slots,
      heading: { title: words(lang).title(view.n), line: elementWords(lang).rule },
      stage: (
        <>
          <div class="plot">
            <Board
              picture={picture}
              millis={motionMillis}
              slides={moment.attacks !== null}
              isChanging={player.busy}
            />
          </div>
          {keyOf([view.strategy], view, lang)}
          {code && <code.TakenBlock host={host} />}
          {code && openTab(view) === "code" && <code.LitLine host={host} moment={moment} />}
        </>
      ),
      caption: { label: searchWords(lang).phases[phase], tone: phase, sentence, authored },
      problems: [...slots.problems, ...(code?.problemsOf(host) ?? [])],
      spoken: !player.busy || this.#mayInterrupt(phase) ? undefined : false,
      controls: [
        <Transport host={host} player={player}>
          <Late part={settings}>
            {({ WatchSettings }) => <WatchSettings host={host} player={player} />}
          </Late>
        </Transport>,
      ],
      stats: <Stats state={moment} />,
      side: <Side host={host} track={track} player={player} />,
    };
  }

  #narration(): Narration {
    const { view, lang, clock, redraw } = this.#host;
    const { player, track, seekingSentence } = this.#playback;
    if (player.isReadable || !this.#commentary?.isAbout(player)) this.#commentary = null;
    if (seekingSentence) return { phase: "seeking", sentence: seekingSentence };
    const { method } = strategyText(lang, view.strategy);
    if (player.isReadable) {
      const told = narrate(track.moment, view, lang);
      // The heading has stated the task already.
      const isRepeated = told.phase === "start" && view.controls === "full";
      return isRepeated ? { ...told, sentence: method } : told;
    }
    if (!commentary.value) {
      // The commentary opens with this sentence too.
      this.#loadCommentary();
      return { phase: "running", sentence: method };
    }
    this.#commentary ??= new commentary.value.Commentary(player, clock.now());
    const told = this.#commentary.at(clock.now(), view, lang);
    if (this.#commentary.isBehind) redraw();
    return told;
  }

  #loadCommentary() {
    if (this.#loading) return;
    this.#loading = new AbortController();
    this.#host.load(commentary, this.#loading.signal).catch(() => {});
  }

  /** While it plays, a screen reader hears only a solution now and then. */
  #mayInterrupt(phase: string) {
    const now = this.#host.clock.now();
    if (
      phase !== "solution" ||
      this.#host.view.range ||
      now - this.#announced < MILLIS_BETWEEN_ANNOUNCEMENTS
    )
      return false;
    this.#announced = now;
    return true;
  }

  dispose() {
    this.#loading?.abort();
    this.#playback.dispose();
  }
}
