import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Part } from "../engine/parts.ts";
import type { Language, Message } from "./language.ts";

/** What a component may ask of the element that shows it. */
export interface Context {
  lang: Language;
  /** Whether the reader has asked for reduced motion. */
  reducesMotion: boolean;
  /** Whether the element is so far off screen that it should keep no pixels. */
  isOutOfSight: boolean;
  /** Gives a part and its words, however many tries that takes, unless `signal` is aborted. */
  load: <T>(part: Part<T>, signal: AbortSignal) => Promise<T>;
  /** Asks for a render on the next frame. */
  redraw: () => void;
  /** Shows a message until the reader's next action. */
  warn: (message: Message | null) => void;
}

export const ElementContext = createContext<Context | null>(null);

export const useElement = () => useContext(ElementContext) as Context;
