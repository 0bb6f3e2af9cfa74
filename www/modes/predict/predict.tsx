import { boardFigure } from "../../board/figure.ts";
import { boardKey } from "../../board/key.tsx";
import type { Picture } from "../../board/picture.ts";
import { Board } from "../../board/view.tsx";
import type { Host, Mode, Slots } from "../../element/mode.ts";
import { DEFAULT_STRATEGY } from "../../engine/search.ts";
import { hasAny, PUZZLE } from "../../player/host.ts";
import { pictureOf } from "../../player/picture.ts";
import { layOut } from "../../player/tree/layout.ts";
import { treeScene } from "../../player/tree/scene.ts";
import { Button } from "../../ui/button.tsx";
import { Plot } from "../../ui/plot.tsx";
import { Surface } from "../../ui/surface.tsx";
import { SquareGrid } from "../shared/square-grid.tsx";
import { captionOf } from "./caption.ts";
import { Exercise } from "./exercise.ts";
import { words } from "./words.ts";

/** The reader makes the moves of the search. */
export default class Predict implements Mode {
  #host;
  #exercise;
  #grid;

  constructor(host: Host) {
    this.#host = host;
    this.#exercise = new Exercise(host);
    this.#grid = new SquareGrid(host);
  }

  get player() {
    return this.#exercise.playback.player;
  }

  #restart = () => {
    this.dispose();
    this.#exercise = new Exercise(this.#host);
  };

  update(changed: Set<string>) {
    if (hasAny(changed, [...PUZZLE, "range"])) this.#restart();
    else this.#exercise.playback.update(new Set());
  }

  /** The squares of the open rows whose queens have been taken back. */
  #tried() {
    const { track } = this.#exercise.playback;
    const { index, step } = track.moment;
    if (step?.kind === "solution") return [];
    const nodes = track.tree();
    const isOpen = (parent: number | null) => parent === null || nodes[parent].onPath;
    return nodes
      .filter((node) => isOpen(node.parent) && !node.onPath && node.outcome !== "pruned")
      .filter((node) => (node.index ?? Infinity) <= index)
      .map(({ square }) => square);
  }

  /** It has only what the search has done, since its free squares would give the move away. */
  #picture(): Picture {
    const { view, lang } = this.#host;
    const { playback, mistake, row, isOver, score } = this.#exercise;
    const look = { ...view, strategy: DEFAULT_STRATEGY, dots: false };
    const picture: Picture = {
      ...pictureOf(playback.track.moment, look, lang),
      free: [],
      row: isOver ? null : row,
      notes: this.#tried().map((square) => ({ square, text: words(lang).tried, tone: "muted" })),
    };
    // A range may begin among the refusals that lead up to the first move.
    if (score.moves === 0) {
      picture.crosses = picture.crosses?.filter(([other]) => other !== row);
      if (picture.ghost?.tone === "conflict") picture.ghost = undefined;
    }
    if (picture.ghost)
      picture.notes = picture.notes?.filter(
        ({ square }) => `${square}` !== `${picture.ghost?.square}`,
      );
    if (!mistake) return picture;
    const { square, objection } = mistake;
    const plain = { ...picture, latest: undefined, ghost: undefined };
    if (objection.kind === "attacked")
      return { ...plain, ghost: { square, tone: "conflict", attacker: objection.detail.a } };
    return { ...plain, ring: { square, tone: "orange" } };
  }

  figures() {
    return [boardFigure(this.#picture(), captionOf(this.#exercise, this.#host), this.#host.lang)];
  }

  #tree() {
    const { view, lang } = this.#host;
    const { track } = this.#exercise.playback;
    const { score } = this.#exercise;
    const { n, index } = track.moment;
    const scene = (width: number, height: number) => {
      const layout = layOut(track.tree(), n, width, height);
      const spots = layout.spots.filter(
        ({ node }) =>
          (node.index ?? Infinity) <= index && !(score.moves === 0 && node.outcome === "pruned"),
      );
      return treeScene({ ...layout, spots }, index, view.base, lang);
    };
    return (
      <div class="panel">
        <p class="title">{words(lang).tree}</p>
        <Plot>{() => <Surface scene={scene} />}</Plot>
      </div>
    );
  }

  render(): Slots {
    const { view, lang } = this.#host;
    const say = words(lang);
    const exercise = this.#exercise;
    const { playback, score, isPending, isOver } = exercise;
    const picture = this.#picture();
    const behaviour = { help: say.keys, onPress: exercise.press.bind(exercise) };
    return {
      heading: say.heading,
      stage: (
        <>
          <Plot>
            {(size) => (
              <Board picture={picture} millis={playback.motionMillis}>
                {this.#grid.render(picture, size, behaviour)}
              </Board>
            )}
          </Plot>
          {boardKey(
            [view.blocked.length > 0 && "blocked", view.queens.length > 0 && "given"],
            lang,
          )}
        </>
      ),
      caption: captionOf(exercise, this.#host),
      problems: playback.slots.problems,
      isPending,
      controls: [
        <>
          <Button
            label={say.show}
            onPress={() => exercise.show()}
            isEnabled={!isOver && !isPending}
          />
          <Button
            label={say.restart}
            onPress={this.#restart}
            isEnabled={score.moves + score.mistakes > 0}
          />
          <span class="note last">{say.score(score)}</span>
        </>,
      ],
      side: this.#tree(),
    };
  }

  dispose() {
    this.#exercise.playback.dispose();
  }
}
