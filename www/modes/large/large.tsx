import { words as boardWords } from "../../board/words.ts";
import type { Mode, Slots } from "../../element/mode.ts";
import { nextSeed } from "../../element/view.ts";
import { findInto, verify } from "../../engine/find.ts";
import { MAX_SIZE } from "../../engine/limits.ts";
import { inParts } from "../../engine/pieces.ts";
import { hasAny } from "../../player/host.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { download } from "../../ui/download.ts";
import { grouped } from "../../ui/numbers.ts";
import type { Scene } from "../../ui/shapes.ts";
import { addStyles } from "../../ui/styles.ts";
import { Surface } from "../../ui/surface.tsx";
import { TOOL_ICONS } from "../../ui/tool-icons.ts";
import { atNextQueen, panned, zoomed } from "./camera.ts";
import { gestures } from "./gestures.ts";
import css from "./large.css";
import { largeBoardScene } from "./scene.ts";
import { words } from "./words.ts";
import { CLOSEST, type Host, type Zoom } from "./zoom.ts";

addStyles(css);

const ZOOM_STEP = 3;
const PAN_STEP = 0.25;

/** A board too large to backtrack on: one solution by local search, to zoom into. */
export default class Large implements Mode {
  #host;
  #gestures;
  #solution: Uint32Array | null = null;
  #status: "placing" | "checked" | "failed" = "placing";
  #visited: { row: number; zoom: Zoom } | undefined;
  #controller = new AbortController();

  constructor(host: Host) {
    this.#host = host;

    this.#gestures = gestures(this.#pan, this.#zoomBy);
    this.#place();
  }

  update(changed: Set<string>) {
    if (hasAny(changed, ["n", "seed"])) this.#place();
  }

  async #place() {
    const { n, seed } = this.#host.view;
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#solution = null;
    this.#status = "placing";
    try {
      const solution = await findInto(n, { seed, signal }, (length) => new Uint32Array(length));
      const isRight = solution && (await verify(solution, signal));
      signal.throwIfAborted();
      this.#solution = isRight ? solution : null;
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
    const solution = this.#solution ?? new Uint32Array();
    const parts: Blob[] = [];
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

  get #zoom(): Zoom {
    const { zoom, n } = this.#host.view;
    return zoom ?? [n, 0, 0];
  }

  #move(move: (solution: Uint32Array, zoom: Zoom) => Zoom) {
    if (!this.#solution) return;
    const zoom = move(this.#solution, this.#zoom);
    this.#host.set({ zoom: zoom[0] < this.#solution.length ? zoom : null });
  }

  /** Near an edge a queen cannot be centred, so her row is remembered for as long as the view stays. */
  #toNextQueen = (solution: Uint32Array, zoom: Zoom) => {
    const isThere = `${this.#visited?.zoom}` === `${zoom}`;
    this.#visited = atNextQueen(solution, zoom, isThere ? this.#visited?.row : undefined);
    return this.#visited.zoom;
  };

  #pan = (down: number, across: number) =>
    this.#move((solution, zoom) => panned(solution, zoom, down, across));

  #zoomBy: (factor: number, point?: [number, number]) => void = (factor, point) =>
    this.#move((solution, zoom) => zoomed(solution, zoom, factor, point));

  #scene: Scene = (width, height) => {
    const { view, lang } = this.#host;
    if (!this.#solution) return [];
    return largeBoardScene(this.#solution, this.#zoom, view.base, lang, width, height);
  };

  figures() {
    const { view, lang } = this.#host;
    const { caption } = this.render();
    const [span, row, col] = this.#zoom.map(Math.round);
    const corner = boardWords(lang).square(grouped(row + view.base), grouped(col + view.base));
    const part = view.zoom ? `${words(lang).part(span, corner)} ` : "";
    const description = `${part}${caption.label}: ${caption.sentence}`;
    return [{ scene: this.#scene, name: boardWords(lang).name(view.n), caption, description }];
  }

  render(): Slots {
    const host = this.#host;
    const { n } = host.view;
    const say = words(host.lang);
    const zoom = (factor: number) => () => this.#zoomBy(factor);
    const pan = (down: number, across: number) => () =>
      this.#pan(down * PAN_STEP, across * PAN_STEP);
    const [span] = this.#zoom;
    const canZoomIn = !!this.#solution && span > CLOSEST;
    const canZoomOut = !!this.#solution && span < n;
    const isInteractive = host.view.controls !== "none";

    const tone = { placing: "choose", checked: "done", failed: "check" }[this.#status];
    return {
      heading: say.heading,
      stage: (
        <div
          class={classes("plot large-board", canZoomOut && "zoomed")}
          role="img"
          aria-label={boardWords(host.lang).name(n)}
          {...(isInteractive && this.#gestures)}
        >
          <Surface scene={this.#scene} />
        </div>
      ),
      caption: {
        label: say.status[this.#status],
        tone,
        sentence: this.#status === "failed" ? say.failed : say.why(n, MAX_SIZE),
      },
      isPending: this.#status === "placing",
      controls: [
        <div class="transport last">
          <IconButton
            icon={TOOL_ICONS.zoomOut}
            label={say.zoomOut}
            onPress={zoom(1 / ZOOM_STEP)}
            isEnabled={canZoomOut}
          />
          <IconButton
            icon={TOOL_ICONS.zoomIn}
            label={say.zoomIn}
            onPress={zoom(ZOOM_STEP)}
            isEnabled={canZoomIn}
          />
          <IconButton
            icon={TOOL_ICONS.fit}
            label={say.whole}
            onPress={zoom(0)}
            isEnabled={canZoomOut}
          />
        </div>,
        <>
          <Button label={say.another} onPress={() => host.set(nextSeed(host.view))} />
          <Button
            label={say.download}
            onPress={() => this.#download()}
            isEnabled={!!this.#solution}
          />
          <Button
            label={say.nextQueen}
            onPress={() => this.#move(this.#toNextQueen)}
            isEnabled={canZoomOut}
            class="last"
          />
        </>,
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
  }
}
