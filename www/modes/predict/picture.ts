import type { Picture } from "../../board/picture.ts";
import type { Host } from "../../element/mode.ts";
import { DEFAULT_STRATEGY } from "../../engine/search.ts";
import { includes } from "../../engine/squares.ts";
import type { SearchTrack } from "../../engine/track.ts";
import { pictureOf } from "../../player/picture.ts";
import type { Exercise } from "./exercise.ts";
import { words } from "./words.ts";

/** The squares of the open rows whose queens have been taken back. */
function triedSquares(track: SearchTrack) {
  const { index, step } = track.moment;
  const nodes = step?.kind === "solution" ? [] : track.tree();
  const isOpen = (parent: number | null) => parent === null || nodes[parent].onPath;
  return nodes
    .filter((node) => isOpen(node.parent) && !node.onPath && node.outcome !== "pruned")
    .filter((node) => (node.index ?? Infinity) <= index)
    .map(({ square }) => square);
}

function mistakeMarks({ square, objection }: NonNullable<Exercise["mistake"]>): Partial<Picture> {
  return objection.kind === "attacked"
    ? { latest: undefined, ghost: { square, tone: "conflict", attacker: objection.detail.a } }
    : { latest: undefined, ghost: undefined, ring: { square, tone: "orange" } };
}

/** It has only what the reader has seen the search do, since more would give the move away. */
export function exercisePicture(exercise: Exercise, { view, lang }: Host): Picture {
  const { playback, mistake, row, isOver, score } = exercise;
  const look = { ...view, strategy: DEFAULT_STRATEGY, dots: false };
  const search = pictureOf(playback.track.moment, look, lang);
  const picture: Picture = {
    ...search,
    free: [],
    row: isOver ? null : row,
    // A range may begin among the refusals that lead up to the first move.
    ...(score.moves === 0 && {
      ghost: undefined,
      crosses: search.crosses?.filter(([other]) => other !== row),
    }),
    ...(mistake && mistakeMarks(mistake)),
  };
  const notes = triedSquares(playback.track)
    .filter((square) => !picture.ghost || !includes([picture.ghost.square], square))
    .map((square) => ({ square, text: words(lang).tried, tone: "muted" as const }));
  return { ...picture, notes };
}
