import { flatSquares } from "./arguments.ts";
import * as wasm from "./modules/search.ts";
import type { Solution, Square } from "./types.ts";

/** Squares by their chess names, which leave nothing to guess. */
export const writeSquares = (n: number, squares: Square[]) =>
  wasm.writeSquares(n, flatSquares("squares", squares, n));

/** Reads squares by their names, such as `b4` and `r1c2`. Any other text needs the readers. */
export const readSquares = (text: string, size: number | undefined) => wasm.readSquares(text, size);

/** A solution as it is shown, in each notation that has room for it. */
export const writeSolution = (
  solution: Solution,
  { base, by }: { base: number; by: "row" | "column" },
) => wasm.writeSolution(solution, base, by === "column");

/** The line along which a queen on one square attacks the other, if there is one. */
export const lineBetween = (a: Square, b: Square) => wasm.lineBetween(...a, ...b);
