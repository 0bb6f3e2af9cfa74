import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useElement } from "../ui/context.ts";
import { keys, typedIn } from "../ui/keys.ts";
import { readWholeNumber } from "../ui/numbers.ts";
import { words } from "./words.ts";

/** Long enough not to act on the "2" of "2.5", short enough to feel immediate. */
const TYPING_PAUSE_MILLIS = 450;

interface Props {
  /** What a message calls the number. */
  name: string;
  label: string;
  value: number;
  min: number;
  max: number;
  /** Stands in for the value, where something else shows that. */
  placeholder?: string;
  onAccept: (value: number) => void;
}

/** A field for a whole number. What is typed stays in it until it is right or the reader moves on. */
export function NumberField({ name, label, value, min, max, placeholder, onAccept }: Props) {
  const { warn } = useElement();
  const [draft, setDraft] = useState<string | null>(null);
  const [hasFocus, setFocus] = useState(false);
  const timer = useRef(0);
  useLayoutEffect(() => {
    setDraft(null);
    return () => clearTimeout(timer.current);
  }, [value]);

  const read = (typed: string) => readWholeNumber(typed, min, max);
  function submit(typed: string) {
    clearTimeout(timer.current);
    const number = read(typed);
    if (number === undefined)
      return warn((lang) => words(lang).invalid(name, typed, words(lang).wholeNumber(min, max)));
    setDraft(null);
    warn(null);
    if (number !== value) onAccept(number);
  }
  function onInput(event: Event) {
    const typed = typedIn(event);
    setDraft(typed);
    warn(null);
    clearTimeout(timer.current);
    timer.current = setTimeout(submit, TYPING_PAUSE_MILLIS, typed);
  }
  /** What is typed next then replaces the number. */
  function select({ currentTarget }: { currentTarget: HTMLInputElement }) {
    if (draft !== null) return;
    currentTarget.value = `${value}`;
    currentTarget.select();
    setFocus(true);
  }
  const submitDraft = () => draft !== null && submit(draft);
  const nudge = (by: number) => () =>
    read(`${value + by}`) !== undefined && submit(`${value + by}`);
  const shown = draft ?? (placeholder && !hasFocus ? "" : `${value}`);
  return (
    <input
      class="number"
      type="text"
      inputMode="numeric"
      autocomplete="off"
      aria-label={label}
      aria-invalid={(draft !== null && read(draft) === undefined) || undefined}
      placeholder={placeholder}
      style={`--digits:${Math.min(shown.length, 8)}`}
      value={shown}
      onInput={onInput}
      onFocus={select}
      onClick={select}
      onBlur={() => setFocus(false)}
      onChange={submitDraft}
      onKeyDown={keys({ Enter: submitDraft, ArrowUp: nudge(1), ArrowDown: nudge(-1) })}
    />
  );
}
