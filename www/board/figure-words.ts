import { defineWords } from "../ui/language.ts";

export const en = {
  queens: (squares: string[]) =>
    squares.length
      ? `${squares.length > 1 ? "Queens" : "A queen"} on ${squares.join("; ")}.`
      : "No queens.",
  blocked: (squares: string[]) => `Blocked: ${squares.join("; ")}.`,
  /** @param squares each with its number */
  numbers: (squares: string[]) => `Numbers on the squares: ${squares.join("; ")}.`,
};

export const words = defineWords(en, () => import("./figure-words.ko.ts"));
