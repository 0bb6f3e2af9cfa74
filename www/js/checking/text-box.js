import { MAX_TEXT_BYTES } from "../engine/limits.js";
import { h } from "../ui/h.js";
import { typedIn } from "../ui/widgets.js";
import { decode } from "./decode.js";
import { words } from "./words.js";

/** A text box freezes the page on much more than this, so a longer text is shown by its start. */
const MOST_SHOWN = 20_000;

/** @param {string[]} pieces */
const isTooLongToShow = (pieces) => pieces.length > 1 || pieces[0]?.length > MOST_SHOWN;

/** Called with the pieces of a new text, or with null for one that is too long. @typedef {(pieces: string[] | null, isTyped?: boolean) => void} Take */

/** A file, or a text too long for the box, goes past it. @param {Event} event @param {DataTransfer | null} data @param {string[]} present @param {Take} take */
async function receive(event, data, present, take) {
  const file = data?.files[0];
  const text = data?.getData("text") ?? "";
  // A spreadsheet puts a picture of its cells on the clipboard beside their text.
  const isFile = file && (event.type === "drop" || !text);
  const isForBox = event.target instanceof HTMLTextAreaElement && !isTooLongToShow(present);
  if (!isFile && (!text || (isForBox && text.length <= MOST_SHOWN))) return;
  event.preventDefault();
  if (isFile) take(file.size > MAX_TEXT_BYTES ? null : await decode(file));
  else take(text.length > MAX_TEXT_BYTES ? null : [text]);
}

/** The handlers of anything that a file can be dropped on. @param {string[]} pieces @param {Take} take */
export const dropTarget = (pieces, take) => ({
  ondragover: (/** @type {Event} */ event) => event.preventDefault(),
  ondrop: (/** @type {DragEvent} */ event) => receive(event, event.dataTransfer, pieces, take),
});

/** @param {string[]} pieces @param {Take} take @param {import("../ui/language.js").Language} lang @param {string} [label] */
export function textBox(pieces, take, lang, label) {
  const say = words(lang);
  const [text = ""] = pieces;
  const isCut = isTooLongToShow(pieces);
  const shown = isCut ? `${text.slice(0, MOST_SHOWN / 10)}\n${say.cut}` : text;
  return h("textarea", {
    "aria-label": label ?? say.box,
    placeholder: label ?? `${say.box}\n\n[ 1 3 0 2 ]\na2 b4 c1 d3`,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    readonly: isCut,
    value: shown.replace(/\r\n?/g, "\n"),
    oninput: (/** @type {Event} */ event) => take([typedIn(event)], true),
    onpaste: (/** @type {ClipboardEvent} */ event) =>
      receive(event, event.clipboardData, pieces, take),
  });
}
