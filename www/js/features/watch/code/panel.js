import { axesOf } from "../../../board/axes.js";
import { capabilitiesOf } from "../../../engine/search.js";
import { arrayOf } from "../../../engine/squares.js";
import { strategyText } from "../../../search/strategies.js";
import { copyButtonIn } from "../../../ui/copy-button.js";
import { h } from "../../../ui/h.js";
import { grouped } from "../../../ui/numbers.js";
import { Size } from "../../../ui/size.js";
import { addStyles } from "../../../ui/styles.js";
import { entriesOf, select } from "../../../ui/widgets.js";
import css from "./code.css";
import { callStack, fillIn, litTags, parseListing, plainText } from "./listing.js";
import c from "./programs/backtracking/c.txt";
import javascript from "./programs/backtracking/javascript.txt";
import python from "./programs/backtracking/python.txt";
import rust from "./programs/backtracking/rust.txt";
import { words } from "./words.js";

/** @import { Moment } from "../../../engine/types.js" */

addStyles(css);

/** The strategies that have real programs beside their pseudocode. @type {Record<string, Record<keyof typeof NAMES, string>>} */
const PROGRAMS = { backtracking: { c, python, javascript, rust } };
const NAMES = { c: "C", python: "Python", javascript: "JavaScript", rust: "Rust" };
const CALLS_SHOWN = 5;

/** The running algorithm, with its current line lit, its variables and its call stack. */
export default class CodePanel {
  #host;
  #copy;
  /** @type {HTMLElement | undefined} */
  #listing;
  #revealed = "";
  #size;

  /** @param {import("../index.js").Host} host */
  constructor(host) {
    this.#host = host;
    this.#copy = copyButtonIn(host);
    this.#size = new Size(host.redraw);
  }

  /** @param {import("../../../engine/track.js").SearchTrack} track */
  render({ moment }) {
    const { view, lang, set, afterRender } = this.#host;
    const say = words(lang);
    const hasPrograms = view.strategy in PROGRAMS;
    const language = hasPrograms ? view.code : "pseudocode";
    const source =
      language === "pseudocode"
        ? strategyText(lang, view.strategy).pseudocode
        : PROGRAMS[view.strategy][language];
    const lines = parseListing(source, moment.n, view.by);
    const lit = litTags(moment);
    const conflict = lit.includes("check") ? moment.conflicts[0] : undefined;
    const failed = lines
      .flatMap(({ pieces }) => pieces)
      .find(({ clause }) => clause && clause === conflict?.line);

    const listing = lines.map(({ pieces, tags }) => {
      const mark = Object.entries(say.marks).find(([idea]) => tags.includes(idea));
      return h(
        "span.line",
        { "aria-current": tags.some((tag) => lit.includes(tag)) ? "step" : null },
        h(
          "code",
          {},
          pieces.map((piece) => (piece === failed ? h("mark", {}, piece.text) : piece.text)),
        ),
        mark && h("small", {}, mark[1]),
      );
    });
    afterRender(() => this.#reveal(`${language} ${lit} ${failed?.clause} ${this.#size.height}`));

    const isConstrained = view.queens.length + view.blocked.length > 0;
    const verdict =
      conflict && failed
        ? h("mark", {}, say.holds(fillIn(failed.text, conflict, view.by)))
        : isConstrained && say.skips(axesOf(lang, view).rowWord);
    const languages = entriesOf({ pseudocode: say.pseudocode, ...(hasPrograms && NAMES) });
    return [
      h(
        "div.bar",
        {},
        select(say.language, language, languages, (code) => set({ code })),
        this.#copy.render(plainText(lines), lang),
      ),
      h(
        "pre.listing",
        { tabindex: 0, role: "group", "aria-label": say.listing, ref: this.#attach },
        listing,
      ),
      h("p.verdict", {}, verdict),
      this.#live(moment),
    ];
  }

  /** @param {Moment} moment */
  #live(moment) {
    const { view, lang } = this.#host;
    const [row, col] = view.by === "column" ? ["col", "row"] : ["row", "col"];
    const calls = callStack(moment);
    const board = arrayOf(moment.n, moment.queens).map((value) => value ?? "_");
    const variables = [
      `N = ${moment.n}, ${row} = ${calls.at(-1)?.row ?? "_"}`,
      `solutions = ${grouped(moment.solutions)}`,
      `board = [${board.join(" ")}]`,
    ];
    const frames = calls.map(
      (call) => `solve ${row}=${call.row}${call.col === undefined ? "" : ` ${col}=${call.col}`}`,
    );
    const hidden = frames.length - CALLS_SHOWN;
    const stack = hidden > 0 ? [`… +${hidden + 1}`, ...frames.slice(hidden + 1)] : frames;
    const group = (
      /** @type {string} */ name,
      /** @type {string} */ title,
      /** @type {string[]} */ values,
    ) =>
      h(
        `div.${name}`,
        {},
        h("dt", {}, title),
        values.map((value) => h("dd", {}, value)),
      );
    return h(
      "dl.live",
      {},
      group("variables", view.base ? words(lang).fromZero : words(lang).variables, variables),
      capabilitiesOf(view.strategy).hasTree &&
        group("stack", words(lang).stack, stack.length ? stack.reverse() : ["_"]),
    );
  }

  dispose() {
    this.#size.dispose();
  }

  #attach = (/** @type {HTMLElement} */ listing) => {
    this.#listing = listing;
    this.#size.watch(listing);
    this.#revealed = "";
  };

  /** Scrolls the listing alone; `scrollIntoView` would move the host's page too. @param {string} what */
  #reveal(what) {
    const listing = this.#listing;
    if (!listing || what === this.#revealed) return;
    this.#revealed = what;
    for (const line of [
      listing.querySelector("mark")?.closest(".line"),
      // Last, so that it is the one in view where both do not fit.
      listing.querySelector("[aria-current]"),
    ]) {
      if (!(line instanceof HTMLElement)) continue;
      const top = line.offsetTop;
      const height = line.offsetHeight;
      listing.scrollTop = Math.min(
        top - height,
        Math.max(listing.scrollTop, top + 2 * height - listing.clientHeight),
      );
    }
  }
}
