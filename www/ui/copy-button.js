import { button } from "./widgets.js";
import { words } from "./words.js";

/** The older way, which still works in a frame that is denied the clipboard. @param {string} content */
function copyByCommand(content) {
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", content);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/** A button that copies text, and says so until the text changes or the focus leaves. */
export class CopyButton {
  #redraw;
  #onDenied;
  /** @type {string | null} */
  #copied = null;

  /** @param {() => void} redraw @param {() => void} onDenied */
  constructor(redraw, onDenied) {
    this.#redraw = redraw;
    this.#onDenied = onDenied;
  }

  /** @param {string} content @param {import("./language.js").Language} lang */
  render(content, lang) {
    const say = words(lang);
    const remember = (/** @type {string | null} */ copied) => {
      if (copied === this.#copied) return;
      this.#copied = copied;
      // Later, because a blur can come in the middle of a render.
      queueMicrotask(this.#redraw);
    };
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(content);
      } catch {
        if (!copyByCommand(content)) return this.#onDenied();
      }
      remember(content);
    };
    return button(this.#copied === content ? say.copied : say.copy, copy, true, {
      onblur: () => remember(null),
    });
  }
}

/** @param {import("./context.js").Context} context */
export const copyButtonIn = ({ redraw, warn }) =>
  new CopyButton(redraw, () => warn((lang) => words(lang).noClipboard));
