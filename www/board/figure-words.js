import { defineWords } from "../ui/language.js";

export const en = {
  /** @param {string[]} squares */
  queens: (squares) =>
    squares.length
      ? `${squares.length > 1 ? "Queens" : "A queen"} on ${squares.join("; ")}.`
      : "No queens.",
  /** @param {string[]} squares */
  blocked: (squares) => `Blocked: ${squares.join("; ")}.`,
  /** @param {string[]} squares each with its number */
  numbers: (squares) => `Numbers on the squares: ${squares.join("; ")}.`,
};

export const words = defineWords(en, () => import("./figure-words.ko.js"));
