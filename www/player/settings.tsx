import type { ComponentChildren } from "preact";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/fields.tsx";
import { addStyles } from "../ui/styles.ts";
import type { PlayerHost } from "./host.ts";
import type { Player } from "./player.ts";
import css from "./settings.css";
import { words } from "./settings-words.ts";
import { words as playerWords } from "./words.ts";

addStyles(css);

/** In steps a second. Null lets the search decide. */
const SPEEDS = [null, 1, 5, 100, Infinity];

interface Props {
  host: PlayerHost;
  player: Player;
  /** Whether the player's track is one search, which can be run on to a solution or a backtrack. */
  hasJumps: boolean;
  /** The mode's own settings. */
  children?: ComponentChildren;
}

/** What the Settings menu holds for any search. */
export function PlayerSettings({ host, player, hasJumps, children }: Props) {
  const { view, lang, set } = host;
  const say = words(lang);
  // A link or a tag may ask for a speed in between.
  const speeds = [...new Set([...SPEEDS, view.speed])].sort((a, b) => Number(a) - Number(b));
  const nameOf = (speed: number | null) =>
    speed === null ? say.auto : speed === Infinity ? say.max : say.perSecond(speed);
  const canGoOn = !player.atEnd;
  return (
    <div class="settings">
      <Choice
        label={say.speed}
        value={view.speed}
        options={speeds.map((speed) => [speed, nameOf(speed)] as const)}
        onChoose={(speed) => set({ speed })}
      />
      {children}
      <div class="actions">
        {hasJumps && (
          <>
            <Button
              label={say.nextSolution}
              onPress={() => player.nextSolution()}
              isEnabled={canGoOn}
            />
            <Button
              label={say.nextBacktrack}
              onPress={() => player.nextBacktrack()}
              isEnabled={canGoOn}
            />
            <Button
              label={say.skipBranch}
              onPress={() => player.skipBranch()}
              isEnabled={canGoOn && player.track.moment.path.length > 0}
            />
          </>
        )}
        <Button label={say.reset} onPress={() => player.reset()} />
        {document.fullscreenEnabled && (
          <Button
            label={playerWords(lang).fullScreen}
            aria-pressed={host.isFullScreen}
            onPress={host.toggleFullScreen}
          />
        )}
      </div>
    </div>
  );
}
