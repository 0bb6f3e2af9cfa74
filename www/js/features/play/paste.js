import { axesOf } from "../../board/axes.js";
import { words as parseWords } from "../../board/parse-words.js";
import { words as boardWords } from "../../board/words.js";
import { MAX_SIZE, MAX_TEXT_BYTES, TOO_LONG } from "../../engine/limits.js";
import { Part } from "../../engine/parts.js";
import { squaresOf } from "../../engine/squares.js";
import { h } from "../../ui/h.js";
import { button, menu, typedIn } from "../../ui/widgets.js";
import { decode } from "./decode.js";
import { words } from "./words.js";

/** @import { Board, ParseError } from "../../engine/types.js" */
/** @import { Finding, Report } from "../../engine/check.js" */

const checker = new Part(() => import("../../engine/check.js"));

const TYPING_PAUSE_MILLIS = 300;
/** A text box freezes the page on much more than this, so a longer text is shown by its start. */
const MOST_SHOWN = 20_000;

/** A box for any board or a program's whole output, and the verdict on it. */
export class PastePanel {
  #host;
  #show;
  #text = "";
  /** @type {import("../../engine/notation.js").ParseOptions} */
  #options = { by: "row" };
  /** @type {Report | ParseError | "checking" | null} */
  #result = null;
  #controller = new AbortController();
  #timer = 0;

  /** @param {import("../../element/mode.js").Host} host @param {(board: Board) => void} show puts a board on the stage */
  constructor(host, show) {
    this.#host = host;
    this.#show = (/** @type {Board} */ board) => void (board.n <= MAX_SIZE && show(board));
  }

  /** @param {string} text */
  #take(text, delay = 0) {
    if (text.length > MAX_TEXT_BYTES) return this.#refuseAsTooLong();
    this.dispose();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#text = text;
    this.#settle(text.trim() ? "checking" : null);
    if (!text.trim()) return;
    this.#timer = setTimeout(async () => {
      try {
        const { check } = await this.#host.load(checker, signal);
        const usualSize = this.#host.view.n;
        const result = await check(text, { ...this.#options, usualSize, signal });
        signal.throwIfAborted();
        this.#settle(result);
        if ("first" in result) this.#show(result.invalid.listed[0]?.board ?? result.first);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    }, delay);
  }

  #refuseAsTooLong() {
    this.dispose();
    this.#settle(TOO_LONG);
  }

  /** @param {Report | ParseError | "checking" | null} result */
  #settle(result) {
    this.#result = result;
    this.#host.redraw();
  }

  /** A file, or a text too long for the box, goes past it. @param {Event} event @param {DataTransfer | null} data */
  #receive = async (event, data) => {
    const file = data?.files[0];
    const text = data?.getData("text") ?? "";
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    const isFile = file && (event.type === "drop" || !text);
    if (!isFile && text.length <= MOST_SHOWN && this.#text.length <= MOST_SHOWN) return;
    event.preventDefault();
    if (!isFile) this.#take(text);
    else if (file.size > MAX_TEXT_BYTES) this.#refuseAsTooLong();
    else this.#take(await decode(file));
  };

  render() {
    const say = words(this.#host.lang).paste;
    const isCut = this.#text.length > MOST_SHOWN;
    const choose = (/** @type {object} */ options) => {
      Object.assign(this.#options, options);
      this.#take(this.#text);
    };
    const boardSay = boardWords(this.#host.lang);
    /** @type {[base: 0 | 1 | "", label: string][]} */
    const bases = [
      ["", say.anyBase],
      [0, boardSay.from(0)],
      [1, boardSay.from(1)],
    ];
    const drop = {
      ondragover: (/** @type {Event} */ event) => event.preventDefault(),
      ondrop: (/** @type {DragEvent} */ event) => this.#receive(event, event.dataTransfer),
    };
    return h(
      "div.panel.paste",
      drop,
      h("textarea", {
        "aria-label": say.box,
        placeholder: `${say.box}\n\n[ 1 3 0 2 ]\na2 b4 c1 d3`,
        spellcheck: "false",
        autocapitalize: "off",
        wrap: "off",
        readonly: isCut,
        value: isCut
          ? `${this.#text.slice(0, MOST_SHOWN / 10).replace(/\r\n?/g, "\n")}\n${say.cut}`
          : this.#text.replace(/\r\n?/g, "\n"),
        oninput: (/** @type {Event} */ event) => this.#take(typedIn(event), TYPING_PAUSE_MILLIS),
        onpaste: (/** @type {ClipboardEvent} */ event) => this.#receive(event, event.clipboardData),
      }),
      h(
        "div.options",
        {},
        menu(say.base, this.#options.base ?? "", bases, (base) =>
          choose({ base: base === "" ? undefined : base }),
        ),
        menu(say.by, this.#options.by ?? "row", Object.entries(boardSay.by), (by) =>
          choose({ by }),
        ),
        button(say.clear, () => this.#take(""), this.#text !== ""),
      ),
      h(
        "div.list.report",
        { tabindex: 0, role: "group", "aria-label": say.report },
        h("div", { role: "status" }, this.#summary()),
        this.#findings(),
      ),
    );
  }

  #summary() {
    const result = this.#result;
    const { lang } = this.#host;
    const say = words(lang).paste;
    const boardSay = boardWords(lang);
    if (result === null) return [];
    if (result === "checking") return [h("p", {}, say.checking)];
    if ("cause" in result) return [h("p.warning", {}, parseWords(lang).refused(result))];
    const { boards: count, first, notation, base, invalid, repeated, missing } = result;
    const details =
      base === null ? [] : [boardSay.from(base), boardSay.by[this.#options.by ?? "row"]];
    return [
      h("p.note", {}, say.readAs(count, first.n, boardSay.notations[notation], details)),
      h(
        "p.title",
        {},
        count === 1
          ? say.single(invalid.count === 0)
          : say.verdict(
              invalid.count,
              repeated.count,
              missing.kind === "found" ? missing.solutions.count : null,
            ),
      ),
      first.n > MAX_SIZE
        ? h("p.note", {}, say.notDrawn(MAX_SIZE))
        : missing.kind === "tooLarge" && h("p.note", {}, say.notCompared(missing.largest)),
    ];
  }

  #findings() {
    const result = this.#result;
    if (result === null || result === "checking" || "cause" in result) return [];
    const { lang, view } = this.#host;
    const say = words(lang).paste;
    const axes = axesOf(lang, { base: view.base, by: "row" });
    const entry = (/** @type {string} */ words, /** @type {Board} */ board) =>
      h("button", { type: "button", onclick: () => this.#show(board) }, words);
    /** @param {Finding} finding */
    const faultOf = ({ board, fault }) => {
      if (fault.kind === "repeat") return say.repeats(fault.original);
      if (fault.kind === "incomplete") return say.incomplete(board.queens.length, board.n);
      const { a, b, line } = fault.conflict;
      return words(lang).attack(axes.square(a), axes.square(b), line);
    };
    /** @param {Finding} finding */
    const found = (finding) =>
      entry(`${say.board(finding.number, finding.board.line)} ${faultOf(finding)}`, finding.board);
    /** @param {number[]} solution */
    const absent = (solution) => {
      const queens = squaresOf(solution);
      const asWritten =
        this.#options.by === "column" && result.base !== null
          ? solution.map((_, col) => solution.indexOf(col))
          : solution;
      return entry(
        say.missing(`[ ${asWritten.map((line) => line + (result.base ?? view.base)).join(" ")} ]`),
        { n: solution.length, queens, blocked: [] },
      );
    };
    /** @template T @param {{ count: number, listed: T[] } | null} tally @param {(item: T) => import("../../ui/h.js").VNode} view */
    const listOf = (tally, view) =>
      tally
        ? [
            ...tally.listed.map(view),
            tally.count > tally.listed.length &&
              h("p.note", {}, say.more(tally.count - tally.listed.length)),
          ]
        : [];
    return [
      ...listOf(result.invalid, found),
      ...listOf(result.repeated, found),
      ...listOf(result.missing.kind === "found" ? result.missing.solutions : null, absent),
    ];
  }

  dispose() {
    if (this.#result === "checking") this.#result = null;
    clearTimeout(this.#timer);
    this.#controller.abort();
  }
}
