import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { keys } from "./keys.ts";

/** A button that opens a box of controls. Escape, or a click or the focus elsewhere, closes it. */
export function Popup({ label, children }: { label: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    const closeIfOutside = (event: Event) =>
      setOpen(event.composedPath().includes(ref.current as Element));
    addEventListener("pointerdown", closeIfOutside, { signal, capture: true });
    addEventListener("keyup", (event) => event.key === "Tab" && closeIfOutside(event), { signal });
    // Full screen moves the focus to the board.
    addEventListener("fullscreenchange", () => setOpen(false), { signal });
    return () => listeners.abort();
  }, [isOpen]);
  function close() {
    setOpen(false);
    ref.current?.querySelector("button")?.focus();
  }
  return (
    <div class="popup" ref={ref} onKeyDown={keys({ Escape: isOpen ? close : undefined })}>
      <Button
        class="opener"
        label={label}
        aria-expanded={isOpen}
        onPress={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div role="group" aria-label={label} tabIndex={-1}>
          {children}
        </div>
      )}
    </div>
  );
}
