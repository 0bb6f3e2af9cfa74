import { SolutionCopier } from "../../board/copier.tsx";
import { thumbnail } from "../../board/thumbnail.ts";
import type { Host } from "../../element/mode.ts";
import { capabilitiesOf } from "../../engine/search.ts";
import type { SearchTrack } from "../../engine/track.ts";
import type { Player } from "../../player/player.ts";
import { h } from "../../ui/h.ts";
import { grouped } from "../../ui/numbers.ts";
import { VirtualList } from "../../ui/virtual-list.tsx";
import { words } from "./words.ts";

const READING_MILLIS = 4;

/** The solutions reached so far, as a strip of boards and as a program would print them. */
export class OutputPanel {
  #host;
  #strip;
  #lines;
  #copier;
  #listed = 0;

  constructor(host: Host) {
    this.#host = host;
    this.#copier = new SolutionCopier(host);
    this.#strip = new VirtualList("strip", host.redraw);
    this.#lines = new VirtualList("lines", host.redraw);
  }

  render(track: SearchTrack, player: Player) {
    const { view, lang, redraw } = this.#host;
    const say = words(lang).output;
    const { solutions, step, done } = track.moment;
    const reached = player.reached.solutions;
    // A new solution is shown on the board first, and joins the lists with the next step.
    const isNew =
      player.playing &&
      step?.kind === "solution" &&
      solutions === reached &&
      reached > this.#listed;
    const count = reached - (isNew ? 1 : 0);
    this.#listed = count;

    const read = track.reader(READING_MILLIS, redraw);
    const pick = (place: number) => {
      const found = track.reader(READING_MILLIS * 8, redraw)(place);
      if (found) player.stopAt(found.index);
    };
    const common = {
      count,
      selected: Math.min(solutions, count) - 1,
      pick,
      isMovingByItself: player.playing,
    };
    const board = (place: number) => {
      const found = read(place);
      return [
        found && thumbnail(found.solution, view.by),
        h("span.unseen", {}, say.numbered(place + 1)),
      ];
    };
    const printed = (place: number) => {
      const columns = read(place)?.solution.map((col) => `${col + view.base} `);
      return [
        h("span.ordinal", {}, grouped(place + 1)),
        h(
          "code",
          { class: place >= solutions && "ahead" },
          columns ? `[ ${columns.join("")}]` : "…",
        ),
      ];
    };
    const isOver = done && capabilitiesOf(view.strategy).findsAll;
    return [
      this.#strip.render({
        ...common,
        label: say.strip,
        isHorizontal: true,
        pitch: 68,
        item: board,
      }),
      this.#lines.render({ ...common, label: say.list, pitch: 26, item: printed }),
      count === 0 && !done && h("p.empty", {}, say.empty),
      h(
        "div.bar",
        {},
        h(
          "p.total",
          {},
          isOver
            ? say.total(solutions)
            : reached > 0 && !done && say.soFar(solutions, reached - solutions),
        ),
        common.selected >= 0 &&
          !player.busy &&
          this.#copier.render(read(common.selected)?.solution, view),
      ),
    ];
  }

  dispose() {
    this.#strip.dispose();
    this.#lines.dispose();
  }
}
