// The reader's programs, in the browser's storage, which may be forbidden or full.
//
// A page writes only under keys that it has made up itself, so tabs cannot overwrite each other,
// whatever they know of each other. It takes a new key whenever it turns to another draft.

import { attempt } from "../attempt.ts";
import { LANGUAGES, type ProgramLanguage } from "./languages/index.ts";

/** An empty `language` is told from the code. `task` came with the program, in a link. */
export type Draft = { code: string; language: ProgramLanguage | ""; task?: string };
/** `time` is that of the last edit, or 0 if it is not known. */
export type KeptDraft = Draft & { key: string; time: number };

function read(storage: Storage, key: string): KeptDraft | undefined {
  const { code, language, task, time } =
    attempt(() => JSON.parse(storage.getItem(key) ?? "")) ?? {};
  if (typeof code !== "string") return undefined;
  const known = Object.hasOwn(LANGUAGES, language) ? language : "";
  const draft = { code, language: known, task: typeof task === "string" ? task : undefined };
  return { ...draft, key, time: new Date(time).getTime() || 0 };
}

const newKey = (prefix: string) =>
  `${prefix}.${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

export class Drafts {
  /** The one in the editor. */
  current: Draft;
  #prefix;
  #key;
  #starters;
  /** The reader's own, while the editor has someone else's program that they have not edited. */
  #setAside: Draft | undefined;
  /** Those that the storage has refused, which last as long as the page. */
  #unsaved = new Map<string, KeptDraft>();
  /** The newest first. */
  #all: KeptDraft[] = [];

  /**
   * @param first for a reader who has no draft
   * @param prefix Every key of `localStorage` that begins with this holds a draft. In `sessionStorage`
   * it holds the one that this tab shows.
   */
  constructor(first: Draft, starters: string[], prefix = "n-queens.program") {
    this.#prefix = prefix;
    this.#key = newKey(prefix);
    this.#starters = starters;
    this.refresh();
    const { code, language, task } =
      attempt(() => read(sessionStorage, prefix)) ?? this.#all.at(0) ?? first;
    this.current = { code, language, task };
  }

  /** Takes up what other tabs have written. */
  refresh() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const stored = keys
      .filter((key) => key.startsWith(this.#prefix) && !this.#unsaved.has(key))
      .flatMap((key) => read(localStorage, key) ?? []);
    this.#all = [...this.#unsaved.values(), ...stored].sort((a, b) => b.time - a.time);
  }

  /** Every program besides the one in the editor, each once, and the newest first. */
  get others() {
    const seen = new Set([this.current.code]);
    return this.#all.filter(({ code }) => this.#isWork(code) && !seen.has(code) && seen.add(code));
  }

  /** Whether it will outlast this tab, or is nothing to miss. */
  isSafe({ code }: Draft) {
    return (
      !this.#isWork(code) ||
      this.#all.some((kept) => kept.code === code && !this.#unsaved.has(kept.key))
    );
  }

  edit(changes: Partial<Draft>) {
    this.#show({ ...this.current, ...changes });
    this.#keepCurrent();
  }

  /** Turns to another draft, and leaves the present one among the others. */
  open({ code, language, task }: Draft) {
    this.#leave();
    this.#show({ code, language, task });
  }

  /** Shows a program that is stored nowhere until it is edited. Without one, turns back from that. */
  visit(draft: Draft | undefined) {
    this.#leave();
    const own = this.#setAside ?? this.current;
    this.current = draft ?? own;
    this.#setAside = draft && own;
  }

  get isVisiting() {
    return !!this.#setAside;
  }

  #leave() {
    // Another tab may have deleted it.
    this.refresh();
    if (!this.isSafe(this.current) && !this.isVisiting) this.#keepCurrent();
    this.#key = newKey(this.#prefix);
  }

  delete({ code }: Draft) {
    this.refresh();
    for (const { key } of this.#all.filter((kept) => kept.code === code)) this.#remove(key);
    this.#save();
  }

  #isWork(code: string) {
    return /\S/.test(code) && !this.#starters.includes(code);
  }

  #show(draft: Draft) {
    this.current = draft;
    this.#setAside = undefined;
    attempt(() => {
      // If the new one is refused, a reload must not bring back the old one in its place.
      sessionStorage.removeItem(this.#prefix);
      sessionStorage.setItem(this.#prefix, JSON.stringify(draft));
    });
  }

  #keepCurrent() {
    const key = this.#key;
    if (this.#isWork(this.current.code))
      this.#unsaved.set(key, { ...this.current, key, time: Date.now() });
    else this.#remove(key);
    this.#save();
  }

  #remove(key: string) {
    this.#unsaved.delete(key);
    attempt(() => localStorage.removeItem(key));
  }

  /** Those that were refused before are tried again, since there may be room now. */
  #save() {
    for (const { key, ...draft } of this.#unsaved.values()) {
      attempt(() => {
        localStorage.setItem(key, JSON.stringify(draft));
        this.#unsaved.delete(key);
      });
    }
    this.refresh();
  }
}
