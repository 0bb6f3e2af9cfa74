import { axesOf } from "../../board/axes.js";
import { describePosition } from "../../board/figure.js";
import { Geometry } from "../../board/geometry.js";
import { spritesOf } from "../../board/picture.js";
import { words as boardWords } from "../../board/words.js";
import { includes, upTo } from "../../engine/squares.js";
import { lineBetween, writeSquares } from "../../engine/writing.js";
import { h } from "../../ui/h.js";
import { addStyles } from "../../ui/styles.js";
import { Surface } from "../../ui/surface.js";
import css from "./diagram.css";
import { readDrawing } from "./drawing.js";
import { diagramScene } from "./scene.js";
import { words } from "./words.js";

/** @import { Mode, Slots } from "../../element/mode.js" */
/** @import { Square } from "../../engine/types.js" */
/** @import { Host } from "./index.js" */

addStyles(css);

/** The number on each square, from the coordinates as they are shown. @param {Host["view"]} view */
function labelsOf({ n, base, labels }) {
  if (labels === "none") return [];
  return upTo(n * n).map((i) => {
    const [row, col] = [Math.floor(i / n), i % n];
    const number = labels === "sum" ? row + col + 2 * base : row - col + n - 1;
    return {
      square: /** @type {Square} */ ([row, col]),
      text: `${number}`,
      tone: /** @type {const} */ ("text"),
    };
  });
}

/** A still board that makes one point. @implements {Mode} */
export default class Diagram {
  #host;
  #surface;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#surface = new Surface(host.redraw);
  }

  update() {}

  /** All that is on show. */
  #content() {
    const { view, lang } = this.#host;
    const { n, base, queens, blocked, rays } = view;
    const say = words(lang);
    const { marks, probe, problems } = readDrawing(this.#host);
    /** @type {import("../../board/picture.js").Picture} */
    const picture = {
      n,
      base,
      by: "row",
      blocked,
      queens: spritesOf(queens),
      notes: labelsOf(view),
    };
    const attacker = probe && queens.find((queen) => lineBetween(queen, probe));
    const sentence = probe ? this.#aboutProbe(probe, attacker) : this.#aboutLines();
    const { square } = axesOf(lang, picture);
    const description = [
      describePosition(picture, lang),
      ...marks.map(({ colour, squares }) => say.marked(colour, squares.map(square))),
      probe && say.probeOn(square(probe)),
      sentence,
    ];
    return {
      picture,
      probe,
      problems,
      name: boardWords(lang).name(n),
      scene: diagramScene({ picture, marks, rays, probe, isProbeAttacked: !!attacker }),
      caption: { label: "", tone: "start", sentence },
      description: description.filter(Boolean).join(" "),
    };
  }

  #aboutLines() {
    const { view, lang } = this.#host;
    if (view.labels !== "none") return words(lang).labels[view.labels];
    return view.rays ? words(lang).rays : "";
  }

  /** @param {Square} probe @param {Square | undefined} attacker */
  #aboutProbe(probe, attacker) {
    const { view, lang } = this.#host;
    const say = words(lang);
    if (includes(view.queens, probe)) return say.onQueen;
    const queen = attacker ?? (view.queens.length === 1 ? view.queens[0] : undefined);
    if (!queen) return say.unattacked;
    const [rows, columns] = probe.map((line, i) => Math.abs(line - queen[i]));
    return say.apart(rows, columns, lineBetween(queen, probe));
  }

  /** @param {Square} square */
  #moveProbe(square) {
    const { view, set } = this.#host;
    if (square.some((line) => line < 0 || line >= view.n)) return;
    const probe = writeSquares(view.n, [square]);
    if (probe !== view.probe) set({ probe });
  }

  /** @param {import("../../board/picture.js").Picture} picture */
  #pointerHandlers(picture) {
    const follow = (/** @type {MouseEvent} */ { clientX, clientY }) => {
      const { x, y, width, height } = this.#surface.canvas.getBoundingClientRect();
      const { left, top, cell } = new Geometry(picture, width, height, devicePixelRatio);
      this.#moveProbe([
        Math.floor((clientY - y - top) / cell),
        Math.floor((clientX - x - left) / cell),
      ]);
    };
    return {
      class: "probed",
      onclick: follow,
      onpointermove: (/** @type {PointerEvent} */ event) => void (event.buttons && follow(event)),
    };
  }

  figures() {
    return [this.#content()];
  }

  /** @returns {Slots} */
  render() {
    const { picture, probe, problems, name, scene, caption, description } = this.#content();
    this.#host.afterRender(() => this.#surface.draw(scene));
    const image = { role: "img", "aria-label": `${name}. ${description}` };
    const move = (/** @type {number} */ down, /** @type {number} */ along) => () =>
      probe && this.#moveProbe([probe[0] + down, probe[1] + along]);
    return {
      stage: h(
        "div.plot",
        { ...image, ...(probe && this.#pointerHandlers(picture)) },
        this.#surface.canvas,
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

  dispose() {
    this.#surface.dispose();
  }
}
