import type { Language } from "./language.ts";
import type { Context } from "./widgets.ts";
import { button } from "./widgets.ts";
import { words } from "./words.ts";

/** The older way, which still works in a frame that is denied the clipboard. */
function copyByCommand(content: string) {
  const supply = (event: ClipboardEvent) => {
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
  #copied: string | null = null;

  constructor(redraw: () => void, onDenied: () => void) {
    this.#redraw = redraw;
    this.#onDenied = onDenied;
  }

  render(content: string, lang: Language) {
    const say = words(lang);
    const remember = (copied: string | null) => {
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

export const copyButtonIn = ({ redraw, warn }: Context) =>
  new CopyButton(redraw, () => warn((lang) => words(lang).noClipboard));
