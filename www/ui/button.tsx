import type { ComponentChildren, ComponentProps } from "preact";
import { classes } from "./classes.ts";

/** Outlines on a 24 by 24 grid. */
const ICONS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8 6v12h1.5V6zM14.5 6v12H16V6z",
  back: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",

  redo: "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",

  zoomIn: "M15 15l4 4M7.5 10h5M10 7.5v5M16 10a6 6 0 1 1-12 0 6 6 0 0 1 12 0",
  zoomOut: "M15 15l4 4M7.5 10h5M16 10a6 6 0 1 1-12 0 6 6 0 0 1 12 0",
  undo: "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  block: "M6 6h12v12H6zM6 12l6-6M6 18L18 6M12 18l6-6",
  counts: "M10 5L8 19M16 5l-2 14M6 9.5h13M5 14.5h13",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  "fit-screen": "M14 5h5v5M19 5l-6 6M10 19H5v-5M5 19l6-6",
  close: "M6 6l12 12M18 6L6 18",
};

type Props = Omit<ComponentProps<"button">, "class"> & {
  label: string;
  onPress: () => unknown;
  isEnabled?: boolean;
  class?: string;
};

/** A button that is unavailable keeps the focus, which `disabled` would drop. */
const pressable = (
  { label, onPress, isEnabled = true, ...rest }: Props,
  content: ComponentChildren,
) => (
  <button
    type="button"
    onClick={() => isEnabled && onPress()}
    aria-disabled={!isEnabled || undefined}
    {...rest}
  >
    {content}
  </button>
);

export const Button = (props: Props) =>
  pressable({ ...props, class: classes("text", props.class) }, props.label);

export const IconButton = ({ icon, ...props }: Props & { icon: keyof typeof ICONS }) =>
  pressable(
    { class: `icon ${icon}`, "aria-label": props.label, title: props.label, ...props },
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>,
  );
