import { MAX_TEXT_BYTES } from "../../engine/limits.ts";
import { typedIn } from "../../ui/keys.ts";
import type { Language } from "../../ui/language.ts";
import { words } from "./words.ts";

/** A text box freezes the page on much more than this, so a longer text is shown by its start. */
const MOST_SHOWN = 20_000;

/** Called with a new text, or with why there is none. */
export type Take = (
  text: string | { failure: "tooLong" | "unreadable" },
  isTyped?: boolean,
) => void;

/** Unlike `file.text()`, a FileReader follows a byte order mark, and so reads UTF-16 too. */
function readFile(file: File, take: Take) {
  const reader = new FileReader();
  reader.onload = () => take(String(reader.result));
  reader.onerror = () => take({ failure: "unreadable" });
  reader.readAsText(file);
}

/** A file, or a text too long for the box, goes past it. */
function receive(event: Event, data: DataTransfer | null, present: string, take: Take) {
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

/** The handlers of anything that a file can be dropped on. */
export const dropTarget = (text: string, take: Take) => ({
  onDragOver: (event: Event) => event.preventDefault(),
  onDrop: (event: DragEvent) => receive(event, event.dataTransfer, text, take),
});

export function textBox(text: string, take: Take, lang: Language, label?: string) {
  const say = words(lang);
  const isCut = text.length > MOST_SHOWN;
  const shown = isCut ? `${text.slice(0, MOST_SHOWN / 10)}\n${say.cut}` : text;
  return (
    <textarea
      aria-label={label ?? say.box}
      placeholder={label ?? `${say.box}\n\n[ 1 3 0 2 ]\na2 b4 c1 d3`}
      spellcheck={false}
      autocapitalize="off"
      wrap="off"
      readOnly={isCut}
      value={shown.replace(/\r\n?/g, "\n")}
      onInput={(event: Event) => take(typedIn(event), true)}
      onPaste={(event: ClipboardEvent) => receive(event, event.clipboardData, text, take)}
    />
  );
}
