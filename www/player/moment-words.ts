import { defineWords } from "../ui/language.ts";

export const en = {
  lookingFor: (name: string) => `Looking for the moment ${name}; take a step to stay here.`,
  noSuchMoment: (name: string) => `This search has no ${name}.`,
  backwards: "range must begin before it ends.",
};

export const words = defineWords(en, () => import("./moment-words.ko.ts"));
