// Intl would group and shorten numbers, but setting it up holds the page for a frame or two.

import type { Language } from "./language.ts";

/** 15720 as "15,720", in both languages, with one decimal at most. */
export const grouped = (number: number) =>
  `${Number(number.toFixed(1))}`.replace(/\B(?=(\d{3})+(\.|$))/g, ",");

/** Each language's names for powers of ten. */
const UNITS: Record<Language, Record<number, string>> = {
  en: { 0: "", 3: "K", 6: "M", 9: "B", 12: "T" },
  ko: { 0: "", 3: "천", 4: "만", 8: "억", 12: "조" },
};

/** A whole number in short: 15720 as "16K" or "1.6만". */
export function compact(number: number, lang: Language): string {
  const powers = Object.keys(UNITS[lang]).map(Number);
  const power = powers.findLast((power) => number >= 10 ** power) ?? 0;
  const precision = 10 ** (number < 10 ** (power + 1) ? Math.max(power - 1, 0) : power);
  const rounded = Math.round(number / precision) * precision;
  // Rounding up can reach the next unit.
  return rounded === number
    ? `${number / 10 ** power}${UNITS[lang][power]}`
    : compact(rounded, lang);
}

/** Text from outside, short enough for a message. */
export const quoted = (text: string) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/**
 * A time in the unit that suits it.
 * @param units second, minute and hour
 */
export function roughly(seconds: number, units: string[]): [amount: number, unit: string] {
  const scale = seconds < 90 ? 0 : seconds < 90 * 60 ? 1 : 2;
  return [Math.max(1, Math.round(seconds / 60 ** scale)), units[scale]];
}

export function readWholeNumber(text: string, min = 0, max: number = Number.MAX_SAFE_INTEGER) {
  // NFKC turns the full-width digits of East Asian keyboards into plain ones.
  const digits = text.normalize("NFKC").trim();
  const number = /^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(",", "")) : -1;
  return number >= min && number <= max ? number : undefined;
}
