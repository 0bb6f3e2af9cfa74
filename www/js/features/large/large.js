import { words as boardWords } from "../../board/words.js";
import { anyOf } from "../../element/mode.js";
import { findInto, verify } from "../../engine/find.js";
import { inParts } from "../../engine/slices.js";
import { nextSeed } from "../../search/options.js";
import { download } from "../../ui/download.js";
import { h } from "../../ui/h.js";
import { addStyles } from "../../ui/styles.js";
import { Surface } from "../../ui/surface.js";
import { button, iconButton } from "../../ui/widgets.js";
import { Camera } from "./camera.js";
import { gestures } from "./gestures.js";
import css from "./large.css";
import { largeBoardScene } from "./scene.js";
import { words } from "./words.js";

/** @import { Host, Mode, Slots } from "../../element/mode.js" */

addStyles(css);

const ZOOM_STEP = 3;
const PAN_STEP = 0.25;

/** A board too large to backtrack on: one solution by local search, to zoom into. @implements {Mode} */
export class Large {
  #host;
  #surface;
  #gestures;
  /** @type {Camera | null} */
  #camera = null;
  /** @type {"placing" | "checked" | "failed"} */
  #status = "placing";
  #controller = new AbortController();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#surface = new Surface(host.redraw);
    this.#gestures = gestures(() => this.#camera, host.redraw);
    this.#place();
  }

  /** @param {Set<string>} changed */
  update(changed) {
    if (anyOf(changed, ["n", "seed"])) this.#place();
  }

  async #place() {
    const { n, seed } = this.#host.view;
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#camera = null;
    this.#status = "placing";
    try {
      const solution = await findInto(n, { seed, signal }, (length) => new Uint32Array(length));
      const isRight = solution && (await verify(solution, signal));
      signal.throwIfAborted();
      this.#camera = isRight ? new Camera(solution) : null;
      this.#status = isRight ? "checked" : "failed";
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.#status = "failed";
    }
    this.#host.redraw();
  }

  async #download() {
    const { n, base, seed } = this.#host.view;
    const solution = this.#camera?.solution ?? new Uint32Array();
    /** @type {Blob[]} */
    const parts = [];
    await inParts(n, (from, to) =>
      parts.push(
        new Blob([
          solution
            .slice(from, to)
            .map((col) => col + base)
            .join(" "),
          " ",
        ]),
      ),
    );
    download(
      new Blob(["[ ", ...parts, "]\n"], { type: "text/plain" }),
      `${n}-queens-seed-${seed}.txt`,
    );
  }

  /** @type {NonNullable<Mode["scene"]>} */
  scene = (width, height) => {
    const { view, lang } = this.#host;
    return this.#camera ? largeBoardScene(this.#camera, view.base, lang, width, height) : [];
  };

  /** @returns {Slots} */
  render() {
    const host = this.#host;
    const { n } = host.view;
    const say = words(host.lang);
    const camera = this.#camera;
    const move = (/** @type {(camera: Camera) => void} */ action) => () => {
      if (camera) action(camera);
      host.redraw();
    };
    const zoom = (/** @type {number} */ factor) => move((camera) => camera.zoom(factor));
    const pan = (/** @type {number} */ down, /** @type {number} */ across) =>
      move((camera) => camera.pan(down * PAN_STEP, across * PAN_STEP));
    const canZoomIn = !!camera?.canZoomIn;
    const canZoomOut = !!camera?.canZoomOut;
    const isInteractive = host.view.controls !== "none";
    host.afterRender(() => this.#surface.draw(this.scene));
    const picture = {
      class: canZoomOut && "zoomed",
      role: "img",
      "aria-label": boardWords(host.lang).name(n),
    };
    const tone = { placing: "choose", checked: "done", failed: "check" }[this.#status];
    return {
      stage: h(
        "div.plot.large-board",
        { ...picture, ...(isInteractive && this.#gestures) },
        this.#surface.canvas,
      ),
      caption: {
        label: say.status[this.#status],
        tone,
        sentence: this.#status === "failed" ? say.failed : say.why(n),
      },
      isPending: this.#status === "placing",
      controls: [
        h(
          "div.transport.last",
          {},
          iconButton("zoomOut", say.zoomOut, zoom(1 / ZOOM_STEP), canZoomOut),
          iconButton("zoomIn", say.zoomIn, zoom(ZOOM_STEP), canZoomIn),
          iconButton("fit", say.whole, zoom(0), canZoomOut),
        ),
        [
          button(say.another, () => nextSeed(host)),
          button(say.download, () => this.#download(), !!camera),
          button(
            say.nextQueen,
            move((camera) => camera.visit(1)),
            canZoomOut,
            { class: "last" },
          ),
        ],
      ],
      keys: isInteractive
        ? {
            "+": zoom(ZOOM_STEP),
            "=": zoom(ZOOM_STEP),
            "-": zoom(1 / ZOOM_STEP),
            ArrowUp: pan(-1, 0),
            ArrowDown: pan(1, 0),
            ArrowLeft: pan(0, -1),
            ArrowRight: pan(0, 1),
          }
        : undefined,
    };
  }

  dispose() {
    this.#controller.abort();
    this.#surface.dispose();
  }
}
