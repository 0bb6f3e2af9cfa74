import { includes, upTo } from "../engine/squares.js";
import { h } from "../ui/h.js";
import { entriesOf, select } from "../ui/widgets.js";
import { catalog } from "./catalog.js";

/** @import { Square } from "../engine/types.js" */
/** @typedef {typeof import("./words.js").WORDS.en.share} Words */

/** The squares of any larger board would be too small to press. */
export const LARGEST_PAINTED = 12;

/** @param {readonly Square[]} squares */
export const namesOf = (squares) => squares.map(([row, col]) => `r${row + 1}c${col + 1}`).join(" ");

/** The squares of the queens, and of each colour. @param {Record<string, string>} view @returns {Record<string, Square[]>} */
function layersOf({ n, queens = "", marks = "" }) {
  const groups = [
    ["queen", queens],
    ...marks
      .toLowerCase()
      .split(";")
      .map((group) => group.split(":")),
  ];
  return Object.fromEntries(
    groups.map(([tool, text = ""]) => {
      const named = catalog.readSquares(text.trim(), Number(n));
      return [tool.trim(), named?.kind === "squares" ? named.squares : []];
    }),
  );
}

/** A small board on which an author puts a diagram's queens and colours. */
export class Painter {
  /** @type {keyof Words["tools"]} */
  #tool = "queen";
  #say;
  #set;

  /** @param {Words} say @param {(change: Record<string, string | null>) => void} set gets only what the author has changed */
  constructor(say, set) {
    this.#say = say;
    this.#set = set;
  }

  /** A square has one colour at most, and a second press clears it. @param {Record<string, Square[]>} layers @param {Square} square */
  #paint(layers, square) {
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

  /** @param {Record<string, string>} view */
  render(view) {
    const say = this.#say;
    const n = Number(view.n);
    const layers = layersOf(view);
    const squares = upTo(n * n).map((i) => {
      /** @type {Square} */
      const square = [Math.floor(i / n), i % n];
      const held = entriesOf(say.tools).filter(([tool]) => includes(layers[tool] ?? [], square));
      const props = {
        type: "button",
        class: held.map(([tool]) => tool).join(" "),
        "aria-label": [namesOf([square]), ...held.map(([, name]) => name)].join(", "),
        onclick: () => this.#paint(layersOf(view), square),
      };
      return h("button", props, held[0]?.[0] === "queen" && "♛");
    });
    const pickTool = (/** @type {keyof Words["tools"]} */ tool) => {
      this.#tool = tool;
      this.#set({});
    };
    return [
      h(
        "label",
        {},
        h("span", {}, say.tool),
        select(say.tool, this.#tool, entriesOf(say.tools), pickTool),
      ),
      h("div.painter", { style: `--n:${n}` }, squares),
    ];
  }
}
