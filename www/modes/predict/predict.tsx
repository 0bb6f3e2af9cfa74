import { boardFigure } from "../../board/figure.ts";
import { boardKey } from "../../board/key.tsx";
import { Board } from "../../board/view.tsx";
import type { Host, Mode, Slots } from "../../element/mode.ts";
import { hasAny, PUZZLE } from "../../player/host.ts";
import { layOut } from "../../player/tree/layout.ts";
import { treeScene } from "../../player/tree/scene.ts";
import { Button } from "../../ui/button.tsx";
import { Plot } from "../../ui/plot.tsx";
import { Surface } from "../../ui/surface.tsx";
import { SquareGrid } from "../shared/square-grid.tsx";
import { captionOf } from "./caption.ts";
import { Exercise } from "./exercise.ts";
import { exercisePicture } from "./picture.ts";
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

  figures() {
    return [
      boardFigure(
        exercisePicture(this.#exercise, this.#host),
        captionOf(this.#exercise, this.#host),
        this.#host.lang,
      ),
    ];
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
    const picture = exercisePicture(this.#exercise, this.#host);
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
