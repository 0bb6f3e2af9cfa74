import { boardFigure } from "../../board/figure.js";
import { capabilitiesOf } from "../../engine/search.js";
import { inSlices } from "../../engine/slices.js";
import { SearchTrack } from "../../engine/track.js";
import { narrate } from "../../player/narrate.js";
import { pictureOf } from "../../player/picture.js";
import { layOut } from "../../player/tree/layout.js";
import { treeScene } from "../../player/tree/scene.js";
import { words as treeWords } from "../../player/tree/words.js";
import { words as searchWords } from "../../player/words.js";
import { lookOf } from "./look.js";
import { words } from "./words.js";

/** @import { Figure, FigureRequest } from "../../element/mode.js" */
/** @import { Language } from "../../ui/language.js" */
/** @import { Playback } from "../../player/playback.js" */
/** @typedef {import("./index.js").Host["view"]} View */

/**
 * The first and the last step of a figure.
 * @param {number} now @param {[number, number] | null} range @param {Language} lang @param {FigureRequest["steps"]} steps
 * @param {(step: number) => Promise<number>} reach gives that step, or the last if it is past the end
 */
async function rangeOf(now, range, lang, steps, reach) {
  if (!steps) return [now, now];
  if (range) {
    // Going further than the limit would only take time.
    const from = await reach(range[0]);
    const to = await reach(Math.min(range[1], from + steps.most));
    if (to - from < steps.most) return [from, to];
    throw new RangeError(words(lang).tooManySteps(range[1] - from + 1, steps.most));
  }
  const end = await reach(steps.most);
  if (end < steps.most) return [0, end];
  const to = await reach(now + steps.usual - 1);
  return [to - steps.usual + 1, to];
}

/** @param {SearchTrack} track @param {View} view @param {Language} lang @param {boolean} [tree] @returns {Figure} */
function figureOf(track, view, lang, tree) {
  const { moment } = track;
  const { phase, sentence } = narrate(moment, view, lang);
  const say = searchWords(lang);
  const step = say.step(moment.index);
  const board = boardFigure(
    pictureOf(moment, lookOf(view), lang),
    { label: say.phases[phase], sentence },
    lang,
  );
  const figure = {
    ...board,
    caption: { label: `${step} · ${board.caption.label}`, sentence },
    description: `${step}. ${board.description}`,
    isHeld: phase === "solution" || phase === "done",
  };
  if (!tree) return figure;
  const nodes = track.tree();
  return {
    ...figure,
    name: `${treeWords(lang).name}, ${board.name}`,
    scene: (width, height) =>
      treeScene(layOut(nodes, view.n, width, height), moment.index, view.base, lang),
  };
}

/**
 * A figure for each step. They come from a search of their own, so that the one on show stays put.
 * @param {View} view @param {Playback} playback @param {Language} lang @param {FigureRequest} request
 */
export async function* figuresOf(view, playback, lang, { steps, tree, signal, onProgress }) {
  if (tree && !capabilitiesOf(view.strategy).hasTree) throw new RangeError(treeWords(lang).none);
  const { index, range } = playback.player;
  const track = new SearchTrack(view);
  const reach = async (/** @type {number} */ step) => {
    await inSlices((millis) => track.go(step, {}, millis), signal);
    return track.state.index;
  };
  try {
    const [from, to] = await rangeOf(index, range, lang, steps, reach);
    for (let step = from; step <= to; step++) {
      await reach(step);
      const figure = figureOf(track, view, lang, tree);
      const caption = { ...figure.caption, authored: playback.captionAt(step) };
      yield { ...figure, caption, isHeld: figure.isHeld || step === to };
      onProgress?.((step - from + 1) / (to - from + 1));
    }
  } finally {
    track.close();
  }
}
