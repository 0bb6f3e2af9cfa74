const GROUPED = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });
/** @type {Record<string, Intl.NumberFormat>} */
const compactFormats = {};

/** 15720 as "15,720", in both languages. @param {number} number */
export const grouped = (number) => GROUPED.format(number);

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
