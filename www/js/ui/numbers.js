/**
 * 15720 as "15,720", in both languages, with one decimal at most. Intl would do this, but setting
 * it up takes as long as drawing the first board.
 * @param {number} number
 */
export const grouped = (number) =>
  `${Number(number.toFixed(1))}`.replace(/\B(?=(\d{3})+(\.|$))/g, ",");

/** @type {Record<string, Intl.NumberFormat>} */
const compactFormats = {};

/** 15720 as "16K" or "1.6만". @param {number} number @param {import("./language.js").Language} lang */
export function compact(number, lang) {
  compactFormats[lang] ??= new Intl.NumberFormat(lang, { notation: "compact" });
  return compactFormats[lang].format(number);
}

/** Text from outside, short enough for a message. @param {string} text */
export const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/**
 * A time in the unit that suits it.
 * @param {number} seconds @param {string[]} units second, minute and hour
 * @returns {[amount: number, unit: string]}
 */
export function roughly(seconds, units) {
  const scale = seconds < 90 ? 0 : seconds < 90 * 60 ? 1 : 2;
  return [Math.max(1, Math.round(seconds / 60 ** scale)), units[scale]];
}
