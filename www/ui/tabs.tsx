import type { ComponentChildren } from "preact";
import { keys } from "./keys.ts";

interface Props<T> {
  /** Each tab's name and label. */
  items: (readonly [T, string])[];
  open: T;
  onChoose: (name: T) => void;
  /** The content of the open tab. */
  children: ComponentChildren;
}

export function Tabs<T extends string>({ items, open, onChoose, children }: Props<T>) {
  const tabs = items.map(([name, label], place) => {
    const onKeyDown = (event: KeyboardEvent) => {
      const siblings = (event.currentTarget as Element).parentElement?.children;
      const move = (by: number) => () => {
        const to = (place + by + items.length) % items.length;
        (siblings?.[to] as HTMLElement | undefined)?.focus();
        onChoose(items[to][0]);
      };
      keys({ ArrowLeft: move(-1), ArrowRight: move(1) })(event);
    };
    return (
      <button
        type="button"
        role="tab"
        id={`tab-${name}`}
        aria-selected={name === open}
        tabIndex={name === open ? 0 : -1}
        onClick={() => onChoose(name)}
        onKeyDown={onKeyDown}
      >
        {label}
      </button>
    );
  });
  return (
    <>
      <div class="tabs" role="tablist">
        {tabs}
      </div>
      <div class="panel" role="tabpanel" aria-labelledby={`tab-${open}`} key={open}>
        {children}
      </div>
    </>
  );
}
