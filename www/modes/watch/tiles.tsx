import { thumbnail } from "../../board/thumbnail.ts";
import type { SearchTrack } from "../../engine/track.ts";
import type { Player } from "../../player/player.ts";
import { classes } from "../../ui/classes.ts";
import type { Size } from "../../ui/size.ts";
import { addStyles } from "../../ui/styles.ts";
import { VirtualList } from "../../ui/virtual-list.tsx";
import type { Host } from "./index.ts";
import { printed } from "./tile-size.ts";
import css from "./tiles.css";
import { words } from "./words.ts";

addStyles(css);

const READING_MILLIS = 4;

interface Props {
  host: Host;
  track: SearchTrack;
  player: Player;
  count: number;
  tile: Size;
  isStrip: boolean;
}

/** The first `count` solutions, each as a small board over its list. Picking one goes to its step. */
export function Tiles({
  host: { view, lang, redraw },
  track,
  player,
  count,
  tile,
  isStrip,
}: Props) {
  const say = words(lang).output;
  const { solutions } = track.moment;
  function layOut({ width, height }: Size) {
    // A finger moves the list sideways, and the page up and down.
    const isHorizontal = isStrip || matchMedia("(pointer: coarse)").matches;
    const [across, pitch] = isHorizontal
      ? [height / tile.height, tile.width]
      : [width / tile.width, tile.height];
    return { isHorizontal, pitch, perLine: Math.max(1, Math.floor(across)) };
  }
  const read = track.reader(READING_MILLIS, redraw);
  function item(place: number) {
    const solution = read(place)?.solution;
    return (
      <div class={classes("tile", place >= solutions && "ahead")}>
        {solution && thumbnail(solution, view.by)}
        <span class="unseen">{say.numbered(place + 1)} </span>
        <code>{solution ? printed(solution, view.base) : "…"}</code>
      </div>
    );
  }
  function pick(place: number) {
    const found = track.reader(READING_MILLIS * 8, redraw)(place);
    if (found) player.stopAt(found.index);
  }
  return (
    <VirtualList
      name="tiles"
      label={say.list}
      count={count}
      layOut={layOut}
      selected={Math.min(solutions, count) - 1}
      isMovingByItself={player.playing}
      item={item}
      onPick={pick}
    />
  );
}
