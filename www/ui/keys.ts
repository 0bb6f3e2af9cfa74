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

/** The value of the field that an event came from. */
export const typedIn = (event: Event) => (event.currentTarget as HTMLInputElement).value;
