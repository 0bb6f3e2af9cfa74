import { messageOf } from "../engine/parse-error.ts";
import type { ParseError } from "../engine/types.ts";
import { capital } from "../ui/grammar.ts";
import { defineWords } from "../ui/language.ts";

export const en = {
  refused: (error: ParseError) => `${capital(messageOf(error))}.`,
};

export const words = defineWords(en, () => import("./parse-words.ko.ts"));
