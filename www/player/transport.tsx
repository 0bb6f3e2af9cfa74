import type { ComponentChildren } from "preact";
import { ICONS, IconButton } from "../ui/button.tsx";
import { Popup } from "../ui/popup.tsx";
import { addStyles } from "../ui/styles.ts";
import type { PlayerHost } from "./host.ts";
import type { Player } from "./player.ts";
import { Timeline } from "./timeline.tsx";
import css from "./transport.css";
import { words } from "./words.ts";

addStyles(css);

interface Props {
  host: PlayerHost;
  player: Player;
  /** What the Settings menu holds. */
  children: ComponentChildren;
}

/** The row of controls under a search: step, play, the timeline and the Settings menu. */
export function Transport({ host, player, children }: Props) {
  const say = words(host.lang);
  return (
    <>
      <div class="transport">
        <IconButton
          icon={ICONS.back}
          label={say.back}
          onPress={() => player.back()}
          isEnabled={player.index > player.span[0]}
        />
        <IconButton
          class="play"
          icon={player.busy ? ICONS.pause : ICONS.play}
          label={player.busy ? say.pause : say.play}
          onPress={() => player.toggle()}
        />
        <IconButton
          icon={ICONS.next}
          label={say.next}
          onPress={() => player.step()}
          isEnabled={!player.atEnd}
        />
      </div>
      <Timeline player={player} />
      {host.view.controls === "full" ? (
        <Popup label={say.settings}>{children}</Popup>
      ) : (
        document.fullscreenEnabled && (
          <IconButton
            class="fit-screen"
            icon={ICONS.fullScreen}
            label={say.fullScreen}
            onPress={host.toggleFullScreen}
          />
        )
      )}
    </>
  );
}
