// What an author has typed, marked and painted in Share. It lasts as long as the tab.

import type { Mark } from "./line-marks.ts";

const KEY = "n-queens.share";

export interface Material {
  /** With the page's own, which it replaced. */
  caption: { typed: string; over: string | null } | null;
  /** As typed. */
  listing: string;
  marks: Mark[];
  /** As typed; null while the guess stands. */
  names: string | null;
  /** Whether the tag is followed by a Markdown code block, and does not hold the listing itself. */
  isFenced: boolean;
  /** The attributes that the author gave each diagram. */
  paintings: Record<string, Record<string, string | null>>;
}

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "");
  } catch {
    return null;
  }
}

export const material: Readonly<Material> = {
  caption: null,
  listing: "",
  marks: [],
  names: null,
  isFenced: false,
  paintings: {},
  ...stored(),
};

/** Whether all of it would survive a reload. Storage may be forbidden or full. */
export let isStored = true;

export function keep(changes: Partial<Material>) {
  Object.assign(material, changes);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(material));
    isStored = true;
  } catch {
    isStored = false;
  }
}
