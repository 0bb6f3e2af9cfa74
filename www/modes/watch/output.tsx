import { useRef } from "preact/hooks";
import { capabilitiesOf } from "../../engine/search.ts";
import type { SearchTrack } from "../../engine/track.ts";
import type { Player } from "../../player/player.ts";
import { Late } from "../../ui/late.tsx";
import type { Host } from "./index.ts";
import { tileOf } from "./tile-size.ts";
import { tiles } from "./view.ts";
import { words } from "./words.ts";

interface Props {
  host: Host;
  track: SearchTrack;
  player: Player;
  /** Whether it is one row above other panels. */
  isStrip: boolean;
}

/** The solutions reached so far, and their number. */
export function OutputPanel(props: Props) {
  const {
    host: { view, lang },
    track,
    player,
    isStrip,
  } = props;
  const say = words(lang).output;
  const { solutions, step, done } = track.moment;
  const reached = player.reached.solutions;
  const listed = useRef(0);
  // A new solution is shown on the board first, and joins the others with the next step.
  const isNew =
    player.playing &&
    step?.kind === "solution" &&
    solutions === reached &&
    reached > listed.current;
  const count = reached - (isNew ? 1 : 0);
  listed.current = count;

  const tile = tileOf(view.n, view.base);
  const isOver = done && capabilitiesOf(view.strategy).findsAll;
  // The counters say how many have been found, unless they are off or the reader has gone back.
  const isNews = reached > (view.panels.includes("stats") ? solutions : 0);
  const total = isOver
    ? say.total(solutions)
    : isNews && !done && say.soFar(solutions, reached - solutions);
  return (
    <>
      <div class="found" style={`--tile:${tile.height}px`}>
        {count === 0 ? (
          <p class="awaited">{done ? say.none : say.empty}</p>
        ) : (
          <Late part={tiles}>{({ Tiles }) => <Tiles {...props} count={count} tile={tile} />}</Late>
        )}
      </div>
      {!isStrip && <p class="total">{total}</p>}
    </>
  );
}
