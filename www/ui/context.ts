import type { Language, Message } from "./language.ts";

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
