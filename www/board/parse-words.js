import { messageOf } from "../engine/parse-error.js";
import { capital } from "../ui/grammar.js";
import { defineWords } from "../ui/language.js";

export const en = {
  /** @param {import("../engine/types.js").ParseError} error */
  refused: (error) => `${capital(messageOf(error))}.`,
};

export const words = defineWords(en, () => import("./parse-words.ko.js"));
