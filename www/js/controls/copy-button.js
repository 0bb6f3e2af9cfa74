import { button } from "../dom/widgets.js";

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
        host.warn((text) => text.problems.noClipboard);
      }
    };
    const say = host.text.controls;
    return button(this.#copied === content ? say.copied : say.copy, copy, true, {
      onblur: () => remember(null),
    });
  }
}
