import { useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { useElement } from "./context.ts";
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
export function CopyButton({ text }: { text: string }) {
  const { lang, warn } = useElement();
  const [copied, setCopied] = useState<string | null>(null);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyByCommand(text)) return warn((lang) => words(lang).noClipboard);
    }
    setCopied(text);
  }
  const say = words(lang);
  return (
    <Button
      label={copied === text ? say.copied : say.copy}
      onPress={copy}
      onBlur={() => setCopied(null)}
    />
  );
}
