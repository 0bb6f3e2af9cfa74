import type { Language } from "./language.ts";

/** A whole number in short: 15720 as "16K" or "1.6만". */
export const compact = (number: number, lang: Language) =>
  number.toLocaleString(lang, { notation: "compact" });

/**
 * A time in the unit that suits it.
 * @param units second, minute and hour
 */
export function roughly(seconds: number, units: string[]): [amount: number, unit: string] {
  const scale = seconds < 90 ? 0 : seconds < 90 * 60 ? 1 : 2;
  return [Math.max(1, Math.round(seconds / 60 ** scale)), units[scale]];
}
