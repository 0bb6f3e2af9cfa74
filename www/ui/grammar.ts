import { grouped } from "./numbers.ts";

/** "1 row", "2 rows". */
export const some = (count: number, noun: string, plural = `${noun}s`) =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

export const capital = (sentence: string) => sentence.charAt(0).toUpperCase() + sentence.slice(1);
