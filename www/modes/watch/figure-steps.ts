import { boardFigure } from "../../board/figure.ts";
import type { Figure, FigureRequest } from "../../element/mode.ts";
import { capabilitiesOf } from "../../engine/search.ts";
import { inSlices } from "../../engine/slices.ts";
import { SearchTrack } from "../../engine/track.ts";
import { narrate } from "../../player/narrate.ts";
import { pictureOf } from "../../player/picture.ts";
import type { Playback } from "../../player/playback.ts";
import { layOut } from "../../player/tree/layout.ts";
import { treeScene } from "../../player/tree/scene.ts";
import { words as treeWords } from "../../player/tree/words.ts";
import { words as searchWords } from "../../player/words.ts";
import type { Language } from "../../ui/language.ts";
import type { Host } from "./index.ts";
import { lookOf } from "./view.ts";
import { words } from "./words.ts";

export type View = Host["view"];

/**
 * The first and the last step of a figure.
 * @param reach gives that step, or the last if it is past the end
 */
async function rangeOf(
  now: number,
  range: [number, number] | null,
  lang: Language,
  steps: FigureRequest["steps"],
  reach: (step: number) => Promise<number>,
) {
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

function figureOf(track: SearchTrack, view: View, lang: Language, tree?: boolean): Figure {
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
 */
export async function* figuresOf(
  view: View,
  playback: Playback,
  lang: Language,
  { steps, tree, signal, onProgress }: FigureRequest,
) {
  if (tree && !capabilitiesOf(view.strategy).hasTree) throw new RangeError(treeWords(lang).none);
  const { index, range } = playback.player;
  const track = new SearchTrack(view);
  const reach = async (step: number) => {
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
