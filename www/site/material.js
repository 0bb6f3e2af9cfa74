// What an author has typed, marked and painted in Share. It lasts as long as the tab.

const KEY = "n-queens.share";

/**
 * @typedef {object} Material
 * @property {{ typed: string, over: string | null } | null} caption with the page's own, which it replaced
 * @property {string} listing as typed
 * @property {import("./line-marks.js").Mark[]} marks
 * @property {Record<string, Record<string, string | null>>} paintings the attributes that the author gave each diagram
 */

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "");
  } catch {
    return null;
  }
}

/** @type {Readonly<Material>} */
export const material = { caption: null, listing: "", marks: [], paintings: {}, ...stored() };

/** Whether all of it would survive a reload. Storage may be forbidden or full. */
export let isStored = true;

/** @param {Partial<Material>} changes */
export function keep(changes) {
  Object.assign(material, changes);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(material));
    isStored = true;
  } catch {
    isStored = false;
  }
}
