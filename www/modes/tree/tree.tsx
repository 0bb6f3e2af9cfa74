import type { Figure, Host, Mode, Slots } from "../../element/mode.ts";
import { capabilitiesOf, triedByFormula } from "../../engine/search.ts";
import { SearchTrack } from "../../engine/track.ts";
import { strategyPicker, strategyText } from "../../player/strategies.ts";
import { words as searchWords } from "../../player/words.ts";
import { h } from "../../ui/h.ts";
import { Surface } from "../../ui/surface.ts";
import { wholeTreeScene } from "./scene.ts";
import { words } from "./words.ts";

/** Its 256 leaves are about as many as a page's width can tell apart. */
const LARGEST_N = 4;

/** The whole state-space tree of a small board, and how much of it a search visits. */
export default class Tree implements Mode {
  #host;
  #surface;

  constructor(host: Host) {
    this.#host = host;
    this.#surface = new Surface(host.redraw);
  }

  update() {}

  /** Why there is no tree to draw, if there is none. */
  #obstacle() {
    const { view, lang } = this.#host;
    const say = words(lang);
    if (view.n > LARGEST_N) return say.tooLarge(view.n, LARGEST_N);
    if (view.queens.length + view.blocked.length > 0) return say.needsEmptyBoard;
    return capabilitiesOf(view.strategy).hasTree ? null : say.noTree;
  }

  #figure(): Figure {
    const { view, lang } = this.#host;
    const say = words(lang);
    const track = new SearchTrack(view);
    const nodes = track.wholeTree();
    const { solutions } = track.lookAhead(Infinity);
    track.close();
    const all = triedByFormula("exhaustive", view.n) ?? 0;
    const sentence = say.visits(
      strategyText(lang, view.strategy).name,
      nodes.length,
      all,
      solutions,
    );
    const caption = { label: `N=${view.n}`, sentence };
    return {
      scene: wholeTreeScene(nodes, view, lang),
      name: say.name,
      caption,
      description: `${caption.label}: ${sentence}`,
    };
  }

  figures() {
    const obstacle = this.#obstacle();
    if (obstacle) throw new RangeError(obstacle);
    return [this.#figure()];
  }

  render(): Slots {
    const { view, lang, set, afterRender } = this.#host;
    const obstacle = this.#obstacle();
    const figure = obstacle ? null : this.#figure();
    afterRender(() => this.#surface.draw(figure?.scene ?? (() => [])));
    const picker = strategyPicker(lang, searchWords(lang).strategy, view.strategy, (strategy) =>
      set({ strategy }),
    );
    return {
      stage: h("div.plot", { role: "img", "aria-label": words(lang).name }, this.#surface.canvas),
      caption: {
        label: `N=${view.n}`,
        tone: obstacle ? "check" : "start",
        sentence: obstacle ?? figure?.caption.sentence ?? "",
        authored: obstacle ?? undefined,
      },
      controls: [h("div.last", {}, picker)],
    };
  }

  dispose() {
    this.#surface.dispose();
  }
}
