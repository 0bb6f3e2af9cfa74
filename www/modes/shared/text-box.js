import { MAX_TEXT_BYTES } from "../../engine/limits.js";
import { h } from "../../ui/h.js";
import { typedIn } from "../../ui/widgets.js";
import { words } from "./words.js";

/** A text box freezes the page on much more than this, so a longer text is shown by its start. */
const MOST_SHOWN = 20_000;

/** Called with a new text, or with why there is none. @typedef {(text: string | { failure: "tooLong" | "unreadable" }, isTyped?: boolean) => void} Take */

/**
 * Unlike `file.text()`, a FileReader follows a byte order mark, and so reads UTF-16 too.
 * @param {File} file @param {Take} take
 */
function readFile(file, take) {
  const reader = new FileReader();
  reader.onload = () => take(String(reader.result));
  reader.onerror = () => take({ failure: "unreadable" });
  reader.readAsText(file);
}

/** A file, or a text too long for the box, goes past it. @param {Event} event @param {DataTransfer | null} data @param {string} present @param {Take} take */
function receive(event, data, present, take) {
  const file = data?.files[0];
  const text = data?.getData("text") ?? "";
  // A spreadsheet puts a picture of its cells on the clipboard beside their text.
  const isFile = file && (event.type === "drop" || !text);
  const isForBox = event.target instanceof HTMLTextAreaElement && present.length <= MOST_SHOWN;
  if (!isFile && (!text || (isForBox && text.length <= MOST_SHOWN))) return;
  event.preventDefault();
  if ((isFile ? file.size : text.length) > MAX_TEXT_BYTES) take({ failure: "tooLong" });
  else if (isFile) readFile(file, take);
  else take(text);
}

/** The handlers of anything that a file can be dropped on. @param {string} text @param {Take} take */
export const dropTarget = (text, take) => ({
  ondragover: (/** @type {Event} */ event) => event.preventDefault(),
  ondrop: (/** @type {DragEvent} */ event) => receive(event, event.dataTransfer, text, take),
});

/** @param {string} text @param {Take} take @param {import("../../ui/language.js").Language} lang @param {string} [label] */
export function textBox(text, take, lang, label) {
  const say = words(lang);
  const isCut = text.length > MOST_SHOWN;
  const shown = isCut ? `${text.slice(0, MOST_SHOWN / 10)}\n${say.cut}` : text;
  return h("textarea", {
    "aria-label": label ?? say.box,
    placeholder: label ?? `${say.box}\n\n[ 1 3 0 2 ]\na2 b4 c1 d3`,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    readonly: isCut,
    value: shown.replace(/\r\n?/g, "\n"),
    oninput: (/** @type {Event} */ event) => take(typedIn(event), true),
    onpaste: (/** @type {ClipboardEvent} */ event) =>
      receive(event, event.clipboardData, text, take),
  });
}
