import { boardScene } from "../../board/scene.js";
import { inSlices } from "../../engine/slices.js";
import { SearchTrack } from "../../engine/track.js";
import { narrate } from "../../search/narrate.js";
import { pictureOf } from "../../search/picture.js";
import { words as searchWords } from "../../search/words.js";
import { layOut } from "./tree/layout.js";
import { treeScene } from "./tree/scene.js";
import { words as treeWords } from "./tree/words.js";

/**
 * The subjects of a run of steps, from a search of their own, so that the one on show stays put.
 * @param {Pick<import("../../element/mode.js").Host, "view" | "lang">} host
 * @param {[from: number, to: number]} range
 * @param {import("../figures/figure.js").FigureOptions} options
 */
export async function* subjectsOf({ view, lang }, [from, to], { tree, signal, onProgress }) {
  const track = new SearchTrack(view);
  try {
    for (let index = from; index <= to; index++) {
      await inSlices((millis) => track.go(index, {}, millis), signal);
      const { moment } = track;
      const { phase, sentence } = narrate(moment, view, lang);
      const nodes = tree ? track.tree() : [];
      if (tree && moment.attacks) throw new RangeError(treeWords(lang).none);
      /** @type {import("../../ui/surface.js").Scene} */
      const scene = (width, height, pixelRatio) =>
        tree
          ? treeScene(layOut(nodes, moment.n, width, height), moment.index, view.base, lang)
          : boardScene(pictureOf(moment, view, lang), width, height, pixelRatio);
      yield {
        scene,
        sentence,
        title: `${searchWords(lang).step(moment.index)} · ${searchWords(lang).phases[phase]}`,
        isHeld: index === to || /solution|done/.test(phase),
      };
      onProgress?.((index - from + 1) / (to - from + 1));
      if (moment.done) return;
    }
  } finally {
    track.close();
  }
}
