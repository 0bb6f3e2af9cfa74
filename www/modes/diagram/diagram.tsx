import { axesOf } from "../../board/axes.ts";
import { describePosition } from "../../board/figure.ts";
import { Geometry } from "../../board/geometry.ts";
import { type Picture, spritesOf } from "../../board/picture.ts";
import { words as boardWords } from "../../board/words.ts";
import type { Mode, Slots } from "../../element/mode.ts";
import { includes, upTo } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { diagonalsOf, lineBetween, writeSquares } from "../../engine/writing.ts";
import { addStyles } from "../../ui/styles.ts";
import { Surface } from "../../ui/surface.tsx";
import css from "./diagram.css";
import { readDrawing } from "./drawing.ts";
import type { Host } from "./index.ts";
import { diagramScene } from "./scene.ts";
import { words } from "./words.ts";

addStyles(css);

/** The number on each square, from the coordinates as they are shown. */
function labelsOf({ n, base, labels }: Host["view"]) {
  if (labels === "none") return [];
  return upTo(n * n).map((i) => {
    const square: Square = [Math.floor(i / n), i % n];
    const { sum, difference } = diagonalsOf(n, square);
    const number = labels === "sum" ? sum + 2 * base : difference;
    return { square, text: `${number}`, tone: "text" as const };
  });
}

/** A still board that makes one point. */
export default class Diagram implements Mode {
  #host;

  constructor(host: Host) {
    this.#host = host;
  }

  update() {}

  /** All that is on show. */
  #content() {
    const { view, lang } = this.#host;
    const { n, base, queens, blocked, rays } = view;
    const say = words(lang);
    const { marks, notes, probe, problems } = readDrawing(this.#host);
    const picture: Picture = {
      n,
      base,
      by: "row",
      blocked,
      queens: spritesOf(queens),
      notes: labelsOf(view).filter(
        ({ square }) =>
          !includes(
            notes.map((note) => note.square),
            square,
          ),
      ),
    };
    const attacker = probe && queens.find((queen) => lineBetween(queen, probe));
    const sentence = probe ? this.#aboutProbe(probe, attacker) : this.#aboutLines();
    const { square } = axesOf(lang, picture);
    const description = [
      describePosition(picture, lang),
      ...marks.map(({ colour, squares }) => say.marked(colour, squares.map(square))),
      notes.length > 0 && say.noted(notes.map((note) => `${square(note.square)}: ${note.text}`)),
      probe && say.probeOn(square(probe)),
      sentence,
    ];
    return {
      picture,
      probe,
      problems,
      name: boardWords(lang).name(n),
      scene: diagramScene({ picture, marks, notes, rays, probe, isProbeAttacked: !!attacker }),
      caption: { label: "", tone: "start", sentence },
      description: description.filter(Boolean).join(" "),
    };
  }

  #aboutLines() {
    const { view, lang } = this.#host;
    if (view.labels !== "none") return words(lang).labels[view.labels];
    return view.rays ? words(lang).rays : "";
  }

  #aboutProbe(probe: Square, attacker: Square | undefined) {
    const { view, lang } = this.#host;
    const say = words(lang);
    if (includes(view.queens, probe)) return say.onQueen;
    const queen = attacker ?? (view.queens.length === 1 ? view.queens[0] : undefined);
    if (!queen) return say.unattacked;
    const [rows, columns] = probe.map((line, i) => Math.abs(line - queen[i]));
    return say.apart(rows, columns, lineBetween(queen, probe));
  }

  #moveProbe(square: Square) {
    const { view, set } = this.#host;
    if (square.some((line) => line < 0 || line >= view.n)) return;
    const probe = writeSquares(view.n, [square]);
    if (probe !== view.probe) set({ probe });
  }

  #pointerHandlers(picture: Picture) {
    const follow = ({ currentTarget, clientX, clientY }: MouseEvent) => {
      const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
      const { left, top, cell } = new Geometry(picture, width, height, devicePixelRatio);
      this.#moveProbe([
        Math.floor((clientY - y - top) / cell),
        Math.floor((clientX - x - left) / cell),
      ]);
    };
    return {
      class: "plot probed",
      onClick: follow,
      onPointerMove: (event: PointerEvent) => void (event.buttons && follow(event)),
    };
  }

  figures() {
    return [this.#content()];
  }

  render(): Slots {
    const { picture, probe, problems, name, scene, caption, description } = this.#content();

    const move = (down: number, along: number) => () =>
      probe && this.#moveProbe([probe[0] + down, probe[1] + along]);
    return {
      stage: (
        <div
          class="plot"
          role="img"
          aria-label={`${name}. ${description}`}
          {...(probe && this.#pointerHandlers(picture))}
        >
          <Surface scene={scene} />
        </div>
      ),
      caption,
      problems,
      keys: probe && {
        ArrowUp: move(-1, 0),
        ArrowDown: move(1, 0),
        ArrowLeft: move(0, -1),
        ArrowRight: move(0, 1),
      },
    };
  }

  dispose() {}
}
