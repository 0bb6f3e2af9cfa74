import type { Host } from "../../element/mode.ts";
import { IconButton } from "../../ui/button.tsx";
import { TOOL_ICONS } from "../../ui/tool-icons.ts";
import type { Draft, Drafts } from "./drafts.ts";
import { words } from "./words.ts";

const LONGEST_TITLE = 80;

/** Those with a letter in them, if there are any. */
function linesOf(code: string) {
  const lines = code.match(/\S.*/g) ?? [];
  const worded = lines.filter((line) => /\p{L}/u.test(line));
  return worded.length > 0 ? worded : lines;
}

/** Drafts often begin alike, so each is named by the line that the fewest texts share. */
function titlesOf(texts: string[]) {
  const lines = texts.map((text) => [...new Set(linesOf(text))]);
  const counts = new Map<string, number>();
  for (const line of lines.flat()) counts.set(line, (counts.get(line) ?? 0) + 1);
  const countOf = (line: string) => counts.get(line) ?? 0;
  return lines.map((own) => own.sort((a, b) => countOf(a) - countOf(b))[0]);
}

/** Offers back the drafts that are not in the editor. */
export class DraftList {
  isOpen = false;
  #host;
  #drafts;
  #starters;
  #onPick;

  constructor(host: Host, drafts: Drafts, starters: string[], onPick: (draft: Draft) => void) {
    this.#host = host;
    this.#drafts = drafts;
    this.#starters = starters;
    this.#onPick = onPick;
    addEventListener("storage", () => {
      drafts.refresh();
      host.redraw();
    });
  }

  #rows(others: Drafts["others"]) {
    const { lang, redraw } = this.#host;
    const say = words(lang).drafts;
    const drafts = this.#drafts;
    const titles = titlesOf([...others.map(({ code }) => code), ...this.#starters]);
    const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
    return others.map((draft, i) => {
      const title = titles[i].slice(0, LONGEST_TITLE);
      const facts = [
        say.lines(draft.code.trimEnd().split("\n").length),
        drafts.isSafe(draft) ? draft.time && dates.format(draft.time) : say.unsaved,
      ];
      const remove = () => {
        if (confirm(say.confirm(title))) drafts.delete(draft);
        redraw();
      };
      return (
        <div class="bar">
          <button class="draft" type="button" title={say.open} onClick={() => this.#onPick(draft)}>
            <code>{title}</code>
            <small>{facts.filter(Boolean).join(" · ")}</small>
          </button>
          <IconButton icon={TOOL_ICONS.close} label={say.delete} onPress={remove} />
        </div>
      );
    });
  }

  render() {
    const { lang, redraw } = this.#host;
    const drafts = this.#drafts;
    const { others, current } = drafts;
    const say = words(lang);
    const onToggle = (event: Event) => {
      this.isOpen = (event.currentTarget as HTMLDetailsElement).open;
      redraw();
    };
    const warning = others.some((draft) => !drafts.isSafe(draft))
      ? say.drafts.notSaved
      : !drafts.isSafe(current) && !drafts.isVisiting && say.notSaved;
    return (
      <>
        {warning && (
          <p class="warning" role="alert">
            {warning}
          </p>
        )}
        {others.length > 0 && (
          <details class="drafts" open={this.isOpen} onToggle={onToggle}>
            <summary>{say.drafts.title(others.length)}</summary>
            {this.isOpen && <div>{this.#rows(others)}</div>}
          </details>
        )}
      </>
    );
  }
}
