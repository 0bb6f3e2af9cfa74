import { button } from "../dom/widgets.js";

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
  #host;
  /** @type {string | null} */
  #copied = null;

  /** @param {Pick<import("../modes/mode.js").Host, "text" | "redraw" | "warn">} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {string} content */
  render(content) {
    const host = this.#host;
    const remember = (/** @type {string | null} */ copied) => {
      this.#copied = copied;
      host.redraw();
    };
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(content);
        remember(content);
      } catch {
        if (copyByCommand(content)) remember(content);
        else host.warn((text) => text.problems.noClipboard);
      }
    };
    const say = host.text.controls;
    return button(this.#copied === content ? say.copied : say.copy, copy, true, {
      onblur: () => remember(null),
    });
  }
}
