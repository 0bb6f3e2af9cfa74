import { words as parseWords } from "../../board/parse-words.js";
import { words as boardWords } from "../../board/words.js";
import { Part } from "../../engine/parts.js";
import { h } from "../../ui/h.js";
import { addStyles } from "../../ui/styles.js";
import { button, entriesOf, menu } from "../../ui/widgets.js";
import css from "./paste.css";
import { dropTarget, textBox } from "./text-box.js";
import { words } from "./words.js";

/** @import { CheckSettings } from "../../engine/check-job.js" */
/** @import { Report } from "../../engine/check.js" */
/** @import { Language, Message } from "../../ui/language.js" */

/**
 * @typedef {{ kind: "empty" | "checking" }
 *   | { kind: "refused", message: Message }
 *   | { kind: "checked", report: Report, page: number }} Status
 */

addStyles(css);

const checker = new Part(() => import("../../engine/check.js"));

const TYPING_PAUSE_MILLIS = 300;

/** @param {import("../../engine/types.js").ParseError} error @returns {Status} */
const refusal = (error) => ({
  kind: "refused",
  message: (lang) => parseWords(lang).refused(error),
});

/** A box for a board or a program's whole output, which is checked whenever it changes. */
export class PastePanel {
  /** @type {Status} */
  status = { kind: "empty" };
  /** Told of each report. @type {(report: Report) => void} */
  onReport = () => {};

  #host;
  #isOutput;
  #text = "";
  /** What the reader has chosen. The rest is told from the text. @type {CheckSettings} */
  #settings = {};
  #controller = new AbortController();
  #timer = 0;

  /**
   * @param {import("../../element/mode.js").Host} host
   * @param {"output" | "position"} purpose whether the text is a solver's, or a board to play on
   */
  constructor(host, purpose) {
    this.#isOutput = purpose === "output";
    this.#host = host;
  }

  /** @type {import("./text-box.js").Take} */
  #take = (text, isTyped = false) => {
    this.#stop();
    if (typeof text !== "string")
      return this.#settle({
        kind: "refused",
        message: (lang) => words(lang).failures[text.failure],
      });
    this.#text = text;
    this.choose({ n: undefined }, isTyped ? TYPING_PAUSE_MILLIS : 0);
  };

  /** Checks the text again, with other settings. @param {CheckSettings} settings */
  choose(settings, delay = 0) {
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
        isOutput: this.#isOutput,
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

  /** @param {Status} status */
  #settle(status) {
    this.status = status;
    this.#host.redraw();
  }

  get dropTarget() {
    return dropTarget(this.#text, this.#take);
  }

  /** Each menu's first choice names what was told from the text. @param {Language} lang */
  #menus(lang) {
    const say = words(lang);
    const { from, by, notations } = boardWords(lang);
    const report = this.status.kind === "checked" ? this.status.report : null;
    const hasNumbers = report !== null && report.base !== null;
    /**
     * @template {"notation" | "base" | "by"} Name @param {Name} name
     * @param {[NonNullable<CheckSettings[Name]>, string][]} choices @param {unknown} detected
     */
    const setting = (name, choices, detected) => {
      const chosen = this.#settings[name] ?? "";
      const found = choices.find(([value]) => chosen === "" && value === detected);
      /** @type {[typeof chosen, string][]} */
      const all = [["", say.automatic(found?.[1])], ...choices];
      // Play has another menu that is called Notation.
      const label = say.settings[name === "notation" && !this.#isOutput ? "readAs" : name];
      return menu(label, chosen, all, (value) =>
        this.choose({ [name]: value === "" ? undefined : value }),
      );
    };
    const bases = /** @type {const} */ ([0, 1]).map(
      (base) => /** @type {[0 | 1, string]} */ ([base, from(base)]),
    );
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

  /** @param {{ summary: import("../../ui/h.js").Children, details: import("../../ui/h.js").Children } | null} report as it is to be shown */
  render(report) {
    const { lang } = this.#host;
    const say = words(lang);
    const { status } = this;
    const isChecking = status.kind === "checking";
    return h(
      "div.panel.paste",
      this.dropTarget,
      textBox(this.#text, this.#take, lang),
      h(
        "div.options",
        {},
        this.#menus(lang),
        isChecking
          ? button(say.cancel, this.cancel)
          : button(say.clear, () => this.#take(""), this.#text !== ""),
      ),
      h(
        "div.list.report",
        { tabindex: 0, role: "group", "aria-label": say.report },
        h(
          "div",
          { role: "status" },
          isChecking && h("p", {}, say.checking),
          status.kind === "refused" && h("p.warning", {}, status.message(lang)),
          report?.summary,
        ),
        report?.details,
      ),
    );
  }
}
