import { defineWords } from "./language.ts";

export const en = {
  copy: "Copy",
  copied: "Copied",
  noClipboard: "This page may not use the clipboard. Select the text and copy it by hand.",
};

export const words = defineWords(en, () => import("./words.ko.ts"));
