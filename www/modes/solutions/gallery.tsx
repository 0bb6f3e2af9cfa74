import { thumbnail } from "../../board/thumbnail.ts";
import { membersOf, posesOf } from "../../engine/solve.ts";
import { h } from "../../ui/h.ts";
import { grouped } from "../../ui/numbers.ts";
import { VirtualList } from "../../ui/virtual-list.tsx";
import type { Host } from "./index.ts";
import type { SolutionList } from "./solution-list.ts";
import { words } from "./words.ts";

const THUMBNAIL_WIDTH = 76;
/** The room for the number under a thumbnail. */
const LABEL_HEIGHT = 16;

/** The solutions as thumbnails. Under a finger they scroll sideways, and leave up and down to the page. */
export class Gallery {
  #host;
  #list;
  #isTouch = matchMedia("(pointer: coarse)");

  constructor(host: Host) {
    this.#host = host;
    this.#list = new VirtualList("gallery", host.redraw);
  }

  #layout() {
    const { width, height } = this.#list.size;
    const side = THUMBNAIL_WIDTH * (this.#host.view.n > 12 ? 1.25 : 1);
    if (this.#isTouch.matches) {
      const perLine = Math.max(1, Math.floor(height / (side + LABEL_HEIGHT)));
      return {
        isHorizontal: true,
        perLine,
        pitch: Math.max(side, Math.floor(height / perLine) - LABEL_HEIGHT),
      };
    }
    const perLine = Math.max(1, Math.floor(width / side));
    return { perLine, pitch: Math.floor(width / perLine) + LABEL_HEIGHT };
  }

  /**
   * @param solutions it is asked for as many as are in view
   * @param number of the one picked
   */
  render(solutions: SolutionList, read: ReturnType<typeof solutions.reader>, number: number) {
    const { view, lang, set } = this.#host;
    const { listed } = solutions.summary;
    const layout = this.#layout();
    let furthest = number;
    const item = (place: number) => {
      furthest = Math.max(furthest, place + 1 + layout.perLine);
      const solution = read(place)?.solution;
      const size =
        solution && view.unique ? ` (×${membersOf(posesOf(solution, view)).length})` : "";
      return [
        solution ? thumbnail(solution, view.by) : h("svg"),
        h("small", {}, grouped(place + 1), h("b", {}, size)),
      ];
    };
    const list = this.#list.render({
      ...layout,
      label: words(lang).gallery,
      count: listed,
      selected: Math.min(number, listed) - 1,
      isMovingByItself: number > listed,
      item,
      pick: (place) => set({ at: place + 1, pose: 0 }),
    });
    solutions.want(furthest);
    return list;
  }

  dispose() {
    this.#list.dispose();
  }
}
