import { includes, upTo } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { readSquares } from "../engine/writing.ts";
import { readDrawing } from "../modes/diagram/drawing.ts";
import { entriesOf, Select } from "../ui/fields.tsx";
import type { ShareWords } from "./words.ts";

/** The squares of any larger board would be too small to press. */
export const LARGEST_PAINTED = 12;

export const namesOf = (squares: readonly Square[]) =>
  squares.map(([row, col]) => `r${row + 1}c${col + 1}`).join(" ");

/** @param names as an element writes them in its view */
export function squaresIn(names: string | undefined, n: string) {
  const named = readSquares(names ?? "", Number(n));
  return named?.kind === "squares" ? named.squares : [];
}

/** The squares of the queens, and of each colour. */
function layersOf({ n, marks = "", ...names }: Record<string, string>) {
  const [queens, blocked] = [squaresIn(names.queens, n), squaresIn(names.blocked, n)];
  const view = { n: Number(n), queens, blocked, marks, notes: null, probe: null };
  const layers: Record<string, Square[]> = { queen: queens };
  for (const { colour, squares } of readDrawing({ view, lang: "en" }).marks)
    layers[colour] = [...(layers[colour] ?? []), ...squares];
  return layers;
}

/** A small board on which an author puts a diagram's queens and colours. */
export class Painter {
  #tool: keyof ShareWords["tools"] = "queen";
  #say;
  #set;

  /** @param set gets only what the author has changed */
  constructor(say: ShareWords, set: (change: Record<string, string | null>) => void) {
    this.#say = say;
    this.#set = set;
  }

  /** A square has one colour at most, and a second press clears it. */
  #paint(layers: Record<string, Square[]>, square: Square) {
    const tool = this.#tool;
    const had = includes(layers[tool] ?? [], square);
    for (const name of Object.keys(layers).filter(
      (name) => (name === "queen") === (tool === "queen"),
    )) {
      layers[name] = layers[name].filter((other) => !includes([square], other));
    }
    if (!had) layers[tool] = [...(layers[tool] ?? []), square];
    const { queen, ...colours } = layers;
    const marks = Object.entries(colours)
      .filter(([, squares]) => squares.length > 0)
      .map(([colour, squares]) => `${colour}: ${namesOf(squares)}`);
    this.#set(tool === "queen" ? { queens: namesOf(queen) } : { marks: marks.join("; ") || null });
  }

  render(view: Record<string, string>) {
    const say = this.#say;
    const n = Number(view.n);
    const layers = layersOf(view);
    const squares = upTo(n * n).map((i) => {
      const square: Square = [Math.floor(i / n), i % n];
      const held = entriesOf(say.tools).filter(([tool]) => includes(layers[tool] ?? [], square));
      const props = {
        class: held.map(([tool]) => tool).join(" "),
        "aria-label": [namesOf([square]), ...held.map(([, name]) => name)].join(", "),
        onClick: () => this.#paint(layersOf(view), square),
      };
      return (
        <button type="button" {...props}>
          {held[0]?.[0] === "queen" && "♛"}
        </button>
      );
    });
    const pickTool = (tool: keyof ShareWords["tools"]) => {
      this.#tool = tool;
      this.#set({});
    };
    return (
      <>
        <label>
          <span>{say.tool}</span>
          <Select
            label={say.tool}
            value={this.#tool}
            options={entriesOf(say.tools)}
            onChoose={pickTool}
          />
        </label>
        <div class="painter" style={`--n:${n}`}>
          {squares}
        </div>
      </>
    );
  }
}
