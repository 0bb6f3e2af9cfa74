import { capabilitiesOf, triedByFormula } from "../../engine/search.js";
import { SearchTrack } from "../../engine/track.js";
import { strategyText } from "../../player/strategies.js";
import { strategyPicker } from "../../player/strategy-picker.js";
import { words as searchWords } from "../../player/words.js";
import { h } from "../../ui/h.js";
import { Surface } from "../../ui/surface.js";
import { wholeTreeScene } from "./scene.js";
import { words } from "./words.js";

/** @import { Host, Mode, Slots } from "../../element/mode.js" */

/** Its 256 leaves are about as many as a page's width can tell apart. */
const LARGEST_N = 4;

/** The whole state-space tree of a small board, and how much of it a search visits. @implements {Mode} */
export default class Tree {
  #host;
  #surface;

  /** @param {Host} host */
  constructor(host) {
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

  /** @returns {import("../../element/mode.js").Figure} */
  #figure() {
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

  /** @returns {Slots} */
  render() {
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
