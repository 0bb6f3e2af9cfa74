import { h } from "../ui/h.ts";
import { addStyles } from "../ui/styles.ts";
import { iconButton, menu } from "../ui/widgets.ts";
import type { PlayerHost } from "./host.ts";
import type { Player } from "./player.ts";
import { Timeline } from "./timeline.tsx";
import css from "./transport.css";
import { words } from "./words.ts";

addStyles(css);

const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 1e4, 1e5, 1e6, 1e7];

/** Play, step, speed and the timeline. */
export class Transport {
  #host;
  #timeline;

  constructor(host: PlayerHost) {
    this.#host = host;
    this.#timeline = new Timeline(host);
  }

  /** @param skips whether to offer the next solution and backtrack */
  render(player: Player, skips: boolean) {
    const { view, lang } = this.#host;
    const say = words(lang);
    const canGoBack = player.index > player.span[0];
    const canGoOn = !player.atEnd;
    const buttons = h(
      "div.transport",
      {},
      iconButton("back", say.back, () => player.back(), canGoBack),
      iconButton(player.busy ? "pause" : "play", player.busy ? say.pause : say.play, () =>
        player.toggle(),
      ),
      iconButton("next", say.next, () => player.step(), canGoOn),
    );
    const fullScreen =
      document.fullscreenEnabled &&
      iconButton("fit-screen", say.fullScreen, this.#host.toggleFullScreen);
    if (view.controls !== "full") return [[buttons, this.#timeline.render(player), fullScreen]];
    return [
      [buttons, this.#speed()],
      [
        iconButton("reset", say.reset, () => player.reset()),
        this.#timeline.render(player),
        skips && iconButton("backtrack", say.nextBacktrack, () => player.nextBacktrack(), canGoOn),
        skips && iconButton("solution", say.nextSolution, () => player.nextSolution(), canGoOn),
        fullScreen,
      ],
    ];
  }

  #speed() {
    const { view, lang, set } = this.#host;
    const say = words(lang);
    const { speed } = view;
    const speeds = [...new Set([...SPEEDS, speed ?? 1])]
      .filter(Number.isFinite)
      .sort((a, b) => a - b);
    const numbered = speeds.map((steps) => [steps, say.perSecond(steps)] as const);
    const value = speed === Infinity ? "max" : (speed ?? "");
    const choices = [["", say.auto] as const, ...numbered, ["max", say.max] as const];
    return h(
      "div.speed",
      {},
      menu(say.speed, value, choices, (chosen) =>
        set({ speed: chosen === "max" ? Infinity : Number(chosen) || null }),
      ),
    );
  }
}
