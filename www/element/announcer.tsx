import { useRef } from "preact/hooks";
import type { Caption } from "./caption.ts";

/**
 * Reads each caption to a screen reader, but for the first: an element that starts interrupts nobody.
 * @param caption left out while it changes too fast, and then the last one stays
 */
export function Announcer({ caption }: { caption?: Caption }) {
  const spoken = useRef<string | null>(null);
  if (caption) {
    const { label, sentence } = caption;
    spoken.current = spoken.current === null ? "" : [label, sentence].filter(Boolean).join(": ");
  }
  return (
    <div class="unseen" role="status">
      {spoken.current}
    </div>
  );
}
