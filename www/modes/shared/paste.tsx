import type { ComponentChildren } from "preact";
import { words as notationWords } from "../../board/notation-words.ts";
import { words as parseWords } from "../../board/parse-words.ts";
import type { Host } from "../../element/mode.ts";
import type { CheckSettings, Report } from "../../engine/check.ts";
import { Part } from "../../engine/parts.ts";
import type { ParseError } from "../../engine/types.ts";
import { Button } from "../../ui/button.tsx";
import { entriesOf, Menu } from "../../ui/fields.tsx";
import type { Language, Message } from "../../ui/language.ts";
import { addStyles } from "../../ui/styles.ts";
import css from "./paste.css";
import { dropTarget, type Take, textBox } from "./text-box.tsx";
import { words } from "./words.ts";

export type Status =
  | { kind: "empty" | "checking" }
  | { kind: "refused"; message: Message }
  | { kind: "checked"; report: Report; page: number };

addStyles(css);

const checker = new Part(() => import("../../engine/check.ts"));

const TYPING_PAUSE_MILLIS = 300;

const refusal = (error: ParseError): Status => ({
  kind: "refused",
  message: (lang) => parseWords(lang).refused(error),
});

/** A box for a board or a program's whole output, which is checked whenever it changes. */
export class PastePanel {
  status: Status = { kind: "empty" };
  /** Told of each report. */
  onReport: (report: Report) => void = () => {};

  #host;
  #isPosition;
  #text = "";
  /** What the reader has chosen. The rest is told from the text. */
  #settings: CheckSettings = {};
  #controller = new AbortController();
  #timer = 0;

  /** @param purpose whether the text is a solver's, or a board to play on */
  constructor(host: Host, purpose: "output" | "position") {
    this.#isPosition = purpose === "position";
    this.#host = host;
  }

  #take: Take = (text, isTyped = false) => {
    this.#stop();
    if (typeof text !== "string")
      return this.#settle({
        kind: "refused",
        message: (lang) => words(lang).failures[text.failure],
      });
    this.#text = text;
    this.choose({ n: undefined }, isTyped ? TYPING_PAUSE_MILLIS : 0);
  };

  /** Checks the text again, with other settings. */
  choose(settings: CheckSettings, delay = 0) {
    this.#stop();
    this.#settings = { ...this.#settings, page: 0, ...settings };
    const isEmpty = !/\S/.test(this.#text);
    this.#settle({ kind: isEmpty ? "empty" : "checking" });
    if (!isEmpty) this.#timer = setTimeout(() => this.#check(), delay);
  }

  async #check() {
    const { signal } = this.#controller;
    try {
      const { examine } = await this.#host.load(checker, signal);
      const settings = {
        ...this.#settings,
        likelySize: this.#host.view.n,
        isPosition: this.#isPosition,
      };
      const result = await examine(this.#text, settings, signal);
      signal.throwIfAborted();
      if ("cause" in result) return this.#settle(refusal(result));
      this.#settle({ kind: "checked", report: result, page: settings.page ?? 0 });
      this.onReport(result);
    } catch (error) {
      if (signal.aborted) return;
      this.#settle({ kind: "refused", message: (lang) => words(lang).failed });
      console.warn(error);
    }
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#controller.abort();
    this.#controller = new AbortController();
  }

  /** Stops a check that is under way, and keeps the text. */
  cancel = () => {
    this.#stop();
    if (this.status.kind === "checking")
      this.#settle({ kind: "refused", message: (lang) => words(lang).cancelled });
  };

  #settle(status: Status) {
    this.status = status;
    this.#host.redraw();
  }

  get dropTarget() {
    return dropTarget(this.#text, this.#take);
  }

  /** Each menu's first choice names what was told from the text. */
  #menus(lang: Language) {
    const say = words(lang);
    const { from, by, notations } = notationWords(lang);
    const report = this.status.kind === "checked" ? this.status.report : null;
    const hasNumbers = report !== null && report.base !== null;
    const setting = <Name extends "notation" | "base" | "by">(
      name: Name,
      choices: [NonNullable<CheckSettings[Name]>, string][],
      detected: unknown,
    ) => {
      const chosen = this.#settings[name] ?? "";
      const found = choices.find(([value]) => chosen === "" && value === detected);
      const all: [typeof chosen, string][] = [["", say.automatic(found?.[1])], ...choices];
      // Play has another menu that is called Notation.
      const label = say.settings[name === "notation" && this.#isPosition ? "readAs" : name];
      return (
        <Menu
          label={label}
          value={chosen}
          options={all}
          onChoose={(value) => this.choose({ [name]: value === "" ? undefined : value })}
        />
      );
    };
    const bases = ([0, 1] as const).map((base) => [base, from(base)] as [0 | 1, string]);
    return [
      setting(
        "notation",
        entriesOf({ ...notations, count: say.count }),
        report && (report.notation ?? "count"),
      ),
      setting("base", bases, report?.base),
      setting("by", entriesOf(by), hasNumbers && (report.byColumn ? "column" : "row")),
    ];
  }

  /** @param report as it is to be shown */
  render(report: { summary: ComponentChildren; details: ComponentChildren } | null) {
    const { lang } = this.#host;
    const say = words(lang);
    const { status } = this;
    const isChecking = status.kind === "checking";
    const clear = () => this.#take("");
    return (
      <div class="panel paste" {...this.dropTarget}>
        {textBox(this.#text, this.#take, lang)}
        {this.#text !== "" && (
          <div class="options">
            {this.#menus(lang)}
            {isChecking ? (
              <Button label={say.cancel} onPress={this.cancel} />
            ) : (
              <Button label={say.clear} onPress={clear} />
            )}
          </div>
        )}
        <div class="list report" tabIndex={0} role="group" aria-label={say.report}>
          <div role="status">
            {isChecking && <p>{say.checking}</p>}
            {status.kind === "refused" && <p class="warning">{status.message(lang)}</p>}
            {report?.summary}
          </div>
          {report?.details}
        </div>
      </div>
    );
  }
}
