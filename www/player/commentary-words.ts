// These are in the past tense, since the board moves on while they are read.

import { capital, some } from "../ui/grammar.ts";
import { defineWords } from "../ui/language.ts";
import { grouped } from "../ui/numbers.ts";

export const en = {
  placed: (row: string) => `${capital(row)} had a safe square, so it got a queen.`,
  refused: (row: string) => `In ${row}, a square was under attack, so it got a cross and no queen.`,
  deadEnd: (row: string, earlier: string) =>
    `No square in ${row} worked, so the search went back to ${earlier}.`,
  explored: (row: string, earlier: string) =>
    `Every choice in ${row} was tried, so the search went back to ${earlier}.`,
  found: (n: number, number: number) =>
    `The search found solution ${grouped(number)}: ${some(n, "queen")}, with none attacked.`,
};

export const words = defineWords(en, () => import("./commentary-words.ko.ts"));
