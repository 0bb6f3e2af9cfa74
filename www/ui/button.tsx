import type { ComponentChildren, ComponentProps } from "preact";
import { classes } from "./classes.ts";

/** Outlines on a 24 by 24 grid. Those that the core does not need are in tool-icons.ts. */
export const ICONS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8 6v12h1.5V6zM14.5 6v12H16V6z",
  back: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  fullScreen: "M14 5h5v5M19 5l-6 6M10 19H5v-5M5 19l6-6",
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

export const IconButton = ({ icon, ...props }: Props & { icon: string }) =>
  pressable(
    {
      "aria-label": props.label,
      title: props.label,
      ...props,
      class: classes("icon", props.class),
    },
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={icon} />
    </svg>,
  );
