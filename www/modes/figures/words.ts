import { defineWords } from "../../ui/language.ts";

export const en = {
  needsWatch: "Only watch mode has steps and a tree to show.",
};

export const words = defineWords(en, () => import("./words.ko.ts"));
