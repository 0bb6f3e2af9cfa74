// What an author has typed, marked and painted in Share. It lasts as long as the tab.

import type { Mark } from "./line-marks.ts";

const KEY = "n-queens.share";

export interface Material {
  /** With the page's own, which it replaced. */
  caption: { typed: string; over: string | null } | null;
  /** As typed. */
  listing: string;
  marks: Mark[];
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
