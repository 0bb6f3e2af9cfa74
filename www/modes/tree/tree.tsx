import type { Figure, Host, Mode, Slots } from "../../element/mode.ts";
import { capabilitiesOf, triedByFormula } from "../../engine/search.ts";
import { SearchTrack } from "../../engine/track.ts";
import { strategyName } from "../../player/strategy-names.ts";
import { StrategyPicker } from "../../player/strategy-picker.tsx";
import { words as searchWords } from "../../player/words.ts";
import { Surface } from "../../ui/surface.tsx";
import { wholeTreeScene } from "./scene.ts";
import { words } from "./words.ts";

/** Its 256 leaves are about as many as a page's width can tell apart. */
const LARGEST_N = 4;

/** The whole state-space tree of a small board, and how much of it a search visits. */
export default class Tree implements Mode {
  #host;

  constructor(host: Host) {
    this.#host = host;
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
    const sentence = say.visits(strategyName(lang, view.strategy), nodes.length, all, solutions);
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
    const { view, lang, set } = this.#host;
    const obstacle = this.#obstacle();
    const figure = obstacle ? null : this.#figure();
    const picker = (
      <StrategyPicker
        label={searchWords(lang).strategy}
        value={view.strategy}
        onChoose={(strategy) => set({ strategy })}
      />
    );
    return {
      heading: words(lang).heading,
      stage: (
        <div class="plot" role="img" aria-label={words(lang).name}>
          {figure && <Surface scene={figure.scene} />}
        </div>
      ),
      caption: {
        label: `N=${view.n}`,
        tone: obstacle ? "check" : "start",
        sentence: obstacle ?? figure?.caption.sentence ?? "",
        authored: obstacle ?? undefined,
      },
      controls: [<div class="last">{picker}</div>],
    };
  }

  dispose() {}
}
