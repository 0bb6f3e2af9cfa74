// These are apart from mode.ts so that the package's types do not depend on Preact's.

export type FigureKind = "png" | "svg" | "gif" | "strip";

export interface FigureOptions {
  /** The search tree instead of the board. */
  tree?: boolean;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}
