import { type Children, h, type Props } from "./h.ts";
import type { Language, Message } from "./language.ts";

/** Outlines on a 24 by 24 grid. */
const ICONS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8 6v12h1.5V6zM14.5 6v12H16V6z",
  back: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  reset: "M6 6v12M18 6.5v11L10 12z",
  backtrack: "M7 9l4-4 4 4M11 5v9a5 5 0 0 0 5 5h2",
  redo: "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",
  solution: "M7 20V5h11l-3 4 3 4H7",
  minus: "M7 12h10",
  plus: "M7 12h10M12 7v10",
  zoomIn: "M15 15l4 4M7.5 10h5M10 7.5v5M16 10a6 6 0 1 1-12 0 6 6 0 0 1 12 0",
  zoomOut: "M15 15l4 4M7.5 10h5M16 10a6 6 0 1 1-12 0 6 6 0 0 1 12 0",
  undo: "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  block: "M6 6h12v12H6zM6 12l6-6M6 18L18 6M12 18l6-6",
  counts: "M10 5L8 19M16 5l-2 14M6 9.5h13M5 14.5h13",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  "fit-screen": "M14 5h5v5M19 5l-6 6M10 19H5v-5M5 19l6-6",
  close: "M6 6l12 12M18 6L6 18",
};

/** A button that is unavailable keeps the focus, which `disabled` would drop. */
function pressable(
  selector: string,
  action: () => unknown,
  enabled: boolean,
  props: Props,
  content: Children,
) {
  const onclick = () => void (enabled && action());
  return h(
    selector,
    { type: "button", onclick, "aria-disabled": enabled ? null : true, ...props },
    content,
  );
}

export function iconButton(
  icon: keyof typeof ICONS,
  label: string,
  action: () => unknown,
  enabled = true,
  props = {},
) {
  const picture = h(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[icon] }),
  );
  return pressable(
    `button.icon.${icon}`,
    action,
    enabled,
    { "aria-label": label, title: label, ...props },
    picture,
  );
}

export function button(label: string, action: () => unknown, enabled = true, props: Props = {}) {
  return pressable("button.text", action, enabled, props, label);
}

export const toggle = (label: string, on: boolean, set: (on: boolean) => unknown) =>
  button(label, () => set(!on), true, { "aria-pressed": on });

/** An object's keys and labels, as `select` and `tabs` take them. */
export const entriesOf = <T extends object>(labels: T) =>
  Object.entries(labels) as [keyof T, string][];

export function select<T>(
  label: string,
  value: T,
  options: (readonly [value: T, label: string])[],
  choose: (value: T) => unknown,
) {
  const onchange = (event: Event) => {
    const { selectedIndex } = event.currentTarget as HTMLSelectElement;
    choose(options[selectedIndex][0]);
  };
  const items = options.map(([value, name]) => h("option", { value }, name));
  return h("select", { "aria-label": label, title: label, value, onchange }, items);
}

/** A `select` with its name on its edge. */
export const menu: typeof select = (label, ...rest) =>
  h("span.menu", {}, select(label, ...rest), h("small", { "aria-hidden": true }, label));

/** The value of the field that an event came from. */
export const typedIn = (event: Event) => (event.currentTarget as HTMLInputElement).value;

/** Selects the text of the field that an event came from. */
export const selectAll = (event: Event) => (event.currentTarget as HTMLInputElement).select();

/**
 * A key handler. The keys it takes are stopped, so that the host page does not act on them too.
 * @param actions by `event.key`
 */
export function keys(actions: Record<string, (() => unknown) | undefined>) {
  return (event: KeyboardEvent) => {
    // A Korean keyboard reports its own letters, so those are known by their place.
    const isLetter = event.key.length === 1 && /^Key/.test(event.code);
    const key = isLetter
      ? (/^[a-z]$/i.test(event.key) ? event.key : event.code[3]).toLowerCase()
      : event.key;
    const shift = event.shiftKey && (isLetter || key.length > 1) ? "Shift+" : "";
    const name = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${shift}${key}`;
    const action = event.altKey ? undefined : actions[name];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
}

/**
 * @param items each tab's name and label
 * @param content of the open tab
 */
export function tabs<T extends string>(
  items: (readonly [T, string])[],
  open: T,
  choose: (name: T) => void,
  content: Children,
) {
  const tab = ([name, label]: readonly [T, string], place: number) => {
    const onkeydown = (event: KeyboardEvent) => {
      const siblings = (event.currentTarget as Element).parentElement?.children;
      const move = (by: number) => () => {
        const to = (place + by + items.length) % items.length;
        (siblings?.[to] as HTMLElement | undefined)?.focus();
        choose(items[to][0]);
      };
      keys({ ArrowLeft: move(-1), ArrowRight: move(1) })(event);
    };
    const selected = name === open;
    const props = {
      role: "tab",
      id: `tab-${name}`,
      "aria-selected": selected,
      tabindex: selected ? 0 : -1,
    };
    return h("button", { ...props, type: "button", onclick: () => choose(name), onkeydown }, label);
  };
  return [
    h("div.tabs", { role: "tablist" }, items.map(tab)),
    h("div.panel", { role: "tabpanel", "aria-labelledby": `tab-${open}`, key: open }, content),
  ];
}

/** What a widget asks of whatever shows it. */
export interface Context {
  lang: Language;
  /** Whether the reader has asked for reduced motion. */
  reducesMotion: boolean;
  /** Asks for a render on the next frame. */
  redraw: () => void;
  afterRender: (work: () => void) => void;
  /** Shown until the reader's next action. */
  warn: (message: Message | null) => void;
}
