import { useLayoutEffect } from "preact/hooks";
import type { Host } from "../index.ts";
import { programOf } from "./program.ts";

/** Hides the page's code block for as long as the element shows its listing. */
export function TakenBlock({ host }: { host: Host }) {
  const { lines, panels } = host.view;
  const block = lines !== null && panels.includes("code") ? programOf(host).block : null;
  useLayoutEffect(() => {
    if (!block) return;
    const { display } = block.style;
    block.style.setProperty("display", "none", "important");
    return () => block.style.setProperty("display", display);
  }, [block]);
  return null;
}
