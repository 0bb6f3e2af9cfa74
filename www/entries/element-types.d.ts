// The element's types that its class cannot declare: its properties, its tag, and React's JSX.

// These bypass the entry, whose imports of the modes would bring Preact's types along.
import type { NQueensElement as Element } from "../element/element.ts";

export { NQueensElement } from "../element/element.ts";

type Squares = string | readonly (readonly number[])[];

/** Each attribute is also a property. An absent one reads as null. */
export interface NQueensAttributes {
  n: number | string | null;
  mode:
    | "watch"
    | "solutions"
    | "compare"
    | "count"
    | "play"
    | "predict"
    | "check"
    | "diagram"
    | "tree"
    | null;
  strategy: string | null;
  versus: string | null;
  seed: number | string | null;
  at: number | string | null;
  range: string | readonly [number | string, number | string] | null;
  caption: string | null;
  autoplay: boolean;
  speed: number | string | null;
  panels: string | readonly string[] | null;
  controls: "full" | "player" | "none" | null;
  queens: Squares | null;
  blocked: Squares | null;
  unique: boolean;
  pose: number | string | null;
  counts: boolean;
  hint: string | boolean | null;
  zoom: string | readonly [number, number, number] | null;
  base: 0 | 1 | "0" | "1" | null;
  by: "row" | "column" | null;
  code: "pseudocode" | "c" | "cpp" | "java" | "python" | "javascript" | "rust" | null;
  dots: boolean;
  lines: string | null;
  names: string | null;
  order: "check-first" | "choose-first" | null;
  marks: string | null;
  notes: string | null;
  rays: boolean;
  probe: string | boolean | null;
  labels: "none" | "sum" | "difference" | null;
  sizes: string | readonly [number, number] | null;
  locked: string | boolean | null;
  help: "full" | "attacks" | "none" | null;
  theme: "auto" | "light" | "dark" | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "n-queens": Element & NQueensAttributes;
  }
  // React's JSX types extend these, so the tag is known there without depending on React.
  namespace React.JSX {
    interface IntrinsicElements {
      "n-queens": Partial<NQueensAttributes> & { [other: string]: unknown };
    }
  }
}
