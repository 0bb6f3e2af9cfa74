import { grouped } from "./numbers.js";

/** "1 row", "2 rows". @param {number} count @param {string} noun */
export const some = (count, noun, plural = `${noun}s`) =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

/** @param {string} sentence */
export const capital = (sentence) => sentence.charAt(0).toUpperCase() + sentence.slice(1);
