import { defineWords } from "../ui/language.js";

export const en = {
  /** @param {string} name */
  lookingFor: (name) => `Looking for the moment ${name}; take a step to stay here.`,
  /** @param {string} name */
  noSuchMoment: (name) => `This search has no ${name}.`,
  backwards: "range must begin before it ends.",
};

export const words = defineWords(en, () => import("./moment-words.ko.js"));
