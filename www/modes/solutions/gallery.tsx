import { thumbnail } from "../../board/thumbnail.ts";
import { membersOf, posesOf } from "../../engine/solve.ts";
import { grouped } from "../../ui/numbers.ts";
import type { Size } from "../../ui/size.ts";
import { type ListLayout, VirtualList } from "../../ui/virtual-list.tsx";
import type { Host } from "./index.ts";
import type { SolutionList } from "./solution-list.ts";
import { words } from "./words.ts";

const THUMBNAIL_WIDTH = 76;
/** The room for the number under a thumbnail. */
const LABEL_HEIGHT = 16;

/** Under a finger the thumbnails scroll sideways, and leave up and down to the page. */
function layOut(n: number, { width, height }: Size): ListLayout {
  const side = THUMBNAIL_WIDTH * (n > 12 ? 1.25 : 1);
  if (matchMedia("(pointer: coarse)").matches) {
    const perLine = Math.max(1, Math.floor(height / (side + LABEL_HEIGHT)));
    const pitch = Math.max(side, Math.floor(height / perLine) - LABEL_HEIGHT);
    return { isHorizontal: true, perLine, pitch };
  }
  const perLine = Math.max(1, Math.floor(width / side));
  return { perLine, pitch: Math.floor(width / perLine) + LABEL_HEIGHT };
}

interface Props {
  host: Host;
  /** It is asked for as many as are in view. */
  solutions: SolutionList;
  read: ReturnType<SolutionList["reader"]>;
  /** Of the one picked. */
  number: number;
}

/** The solutions as thumbnails. */
export function Gallery({ host: { view, lang, set }, solutions, read, number }: Props) {
  const { listed } = solutions.summary;
  function item(place: number) {
    const solution = read(place)?.solution;
    return (
      <>
        {solution ? thumbnail(solution, view.by) : <svg aria-hidden="true" />}
        <small>
          {grouped(place + 1)}
          {solution && view.unique && <b> (×{membersOf(posesOf(solution, view)).length})</b>}
        </small>
      </>
    );
  }
  return (
    <VirtualList
      name="gallery"
      label={words(lang).gallery}
      count={listed}
      layOut={(size) => layOut(view.n, size)}
      selected={Math.min(number, listed) - 1}
      isMovingByItself={number > listed}
      item={item}
      onPick={(place) => set({ at: place + 1, pose: 0 })}
      onReach={(count) => solutions.want(Math.max(count, number))}
    />
  );
}
