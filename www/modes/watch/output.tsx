import { useRef } from "preact/hooks";
import { thumbnail } from "../../board/thumbnail.ts";
import { capabilitiesOf } from "../../engine/search.ts";
import { upTo } from "../../engine/squares.ts";
import type { SearchTrack } from "../../engine/track.ts";
import type { Player } from "../../player/player.ts";
import { classes } from "../../ui/classes.ts";
import type { Size } from "../../ui/size.ts";
import { VirtualList } from "../../ui/virtual-list.tsx";
import type { Host } from "./index.ts";
import { words } from "./words.ts";

const READING_MILLIS = 4;
/** In pixels: a small board with its margin, and a character and a line of the list under it. */
const TILE = { board: 88, character: 6.7, line: 14 };
/** A longer list is wrapped. */
const MOST_CHARACTERS = 22;

/** A solution as a program would print it. */
const printed = (solution: number[], base: number) =>
  ["[", ...solution.map((col) => col + base), "]"].join(" ");

function tileOf(n: number, base: number): Size {
  const { length } = printed(upTo(n), base);
  const lines = Math.ceil(length / MOST_CHARACTERS);
  // A line breaks between numbers, so it may fall two characters short.
  const characters = lines > 1 ? length / lines + 2 : length;
  return {
    width: Math.ceil(Math.max(TILE.board, characters * TILE.character + 10)),
    height: TILE.board + lines * TILE.line,
  };
}

interface Props {
  host: Host;
  track: SearchTrack;
  player: Player;
  /** Whether it is one row above other panels. */
  isStrip: boolean;
}

/** The solutions reached so far, each as a small board over its list. */
export function OutputPanel({ host: { view, lang, redraw }, track, player, isStrip }: Props) {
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
  const isOver = done && capabilitiesOf(view.strategy).findsAll;
  const total = isOver
    ? say.total(solutions)
    : reached > 0 && !done && say.soFar(solutions, reached - solutions);
  return (
    <>
      <div class="found" style={`--tile:${tile.height}px`}>
        {count === 0 ? (
          <p class="awaited">{done ? say.none : say.empty}</p>
        ) : (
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
        )}
      </div>
      {!isStrip && <p class="total">{total}</p>}
    </>
  );
}
