import { FONT_CSS } from "./shapes.ts";

/** Each colour in the light and the dark theme. A page overrides one with `--nq-<name>`. */
const COLOURS = {
  background: ["#ffffff", "#16191f"],
  surface: ["#f5f5f2", "#20242c"],
  border: ["#d9dad6", "#3a404b"],
  text: ["#1e2430", "#e8eaee"],
  muted: ["#5c6470", "#a3abb8"],
  light: ["#f4f0e7", "#3c4350"],
  dark: ["#e0d8c6", "#2d333e"],
  queen: ["#252c3a", "#f4f0e6"],
  accent: ["#2454c5", "#93b4ff"],
  conflict: ["#b8232a", "#ff9a94"],
  free: ["#156b3f", "#66d49a"],
  solution: ["#855700", "#f0c560"],
  orange: ["#c2540a", "#ffab66"],
};

export type Tone = keyof typeof COLOURS;
export type Palette = Record<Tone, string>;

export const TONES = Object.keys(COLOURS) as Tone[];

function variablesOf(theme: "light" | "dark") {
  const index = theme === "light" ? 0 : 1;
  const variables = TONES.map((tone) => `--${tone}:var(--nq-${tone},${COLOURS[tone][index]});`);
  return `color-scheme:${theme};${variables.join("")}`;
}

/**
 * CSS that sets a variable for each tone and font. The class `light` or `dark` picks a theme;
 * otherwise the reader's system does. Print is always light.
 * @param root a selector
 */
export const themeCss = (root: string) =>
  `${root}{${FONT_CSS}${variablesOf("light")}}` +
  `@media screen{${root}.dark{${variablesOf("dark")}}}` +
  `@media screen and (prefers-color-scheme:dark){${root}:not(.light){${variablesOf("dark")}}}`;

/** The colours in force on an element. */
export function readPalette(element: Element) {
  const style = getComputedStyle(element);
  const entries = TONES.map((tone) => [tone, style.getPropertyValue(`--${tone}`).trim()]);
  return Object.fromEntries(entries) as Palette;
}
