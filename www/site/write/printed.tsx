import type { ComponentChildren } from "preact";

/** What a program has printed or returned, under the editor. */
export const Printed = ({ label, text }: { label: string; text: ComponentChildren }) => (
  <div class="printed">
    <b>{label}</b>
    <pre tabIndex={0} role="group" aria-label={label}>
      {text}
    </pre>
  </div>
);
