import { IconButton } from "../ui/button.tsx";
import { Menu } from "../ui/fields.tsx";
import { addStyles } from "../ui/styles.ts";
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

  constructor(host: PlayerHost) {
    this.#host = host;
  }

  /** @param skips whether to offer the next solution and backtrack */
  render(player: Player, skips: boolean) {
    const { view, lang } = this.#host;
    const say = words(lang);
    const canGoBack = player.index > player.span[0];
    const canGoOn = !player.atEnd;
    const buttons = (
      <div class="transport">
        <IconButton
          icon="back"
          label={say.back}
          onPress={() => player.back()}
          isEnabled={canGoBack}
        />
        <IconButton
          icon={player.busy ? "pause" : "play"}
          label={player.busy ? say.pause : say.play}
          onPress={() => player.toggle()}
        />
        <IconButton
          icon="next"
          label={say.next}
          onPress={() => player.step()}
          isEnabled={canGoOn}
        />
      </div>
    );
    const fullScreen = document.fullscreenEnabled && (
      <IconButton icon="fit-screen" label={say.fullScreen} onPress={this.#host.toggleFullScreen} />
    );
    if (view.controls !== "full") return [[buttons, <Timeline player={player} />, fullScreen]];
    return [
      <>
        {buttons}
        {this.#speed()}
      </>,
      <>
        <IconButton icon="reset" label={say.reset} onPress={() => player.reset()} />
        <Timeline player={player} />
        {skips && (
          <IconButton
            icon="backtrack"
            label={say.nextBacktrack}
            onPress={() => player.nextBacktrack()}
            isEnabled={canGoOn}
          />
        )}
        {skips && (
          <IconButton
            icon="solution"
            label={say.nextSolution}
            onPress={() => player.nextSolution()}
            isEnabled={canGoOn}
          />
        )}
        {fullScreen}
      </>,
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
    return (
      <div class="speed">
        <Menu<string | number>
          label={say.speed}
          value={value}
          options={choices}
          onChoose={(chosen) =>
            set({ speed: chosen === "max" ? Infinity : Number(chosen) || null })
          }
        />
      </div>
    );
  }
}
