import { h } from "../../ui/h.js";
import { exhibitsOf } from "../shared/exhibits.js";
import { PastePanel } from "../shared/paste.js";
import { boardsIn, exhibitList, notesOf, pager, readAs, summaryOf } from "../shared/report.js";
import { words } from "../shared/words.js";

/** @import { Board } from "../../engine/types.js" */

/** Loads a pasted board into Play. Of many boards, it loads the first wrong one. */
export class PositionBox {
  #host;
  #load;
  #panel;

  /** @param {import("../../element/mode.js").Host} host @param {(board: Board) => void} load */
  constructor(host, load) {
    this.#host = host;
    this.#load = (/** @type {Board | null | undefined} */ board) => void (board && load(board));
    this.#panel = new PastePanel(host, "position");
    this.#panel.onReport = ({ invalid, first }) => this.#load(invalid[0]?.board ?? first);
  }

  render() {
    const host = this.#host;
    const { lang } = host;
    const panel = this.#panel;
    const { status } = panel;
    if (status.kind !== "checked") return panel.render(null);
    const { report } = status;
    // One board is a position, and not an output that lacks the other solutions.
    const isPosition = boardsIn(report) === 1;
    const exhibits = exhibitsOf(report, host).filter(
      ({ kind }) => !isPosition || kind === "invalid",
    );
    const verdict = h("p.title", {}, words(lang).single(report.invalid.length === 0));
    return panel.render({
      summary: isPosition
        ? [h("p.note", {}, readAs(report, lang)), verdict, ...notesOf(report, lang)]
        : summaryOf(report, host),
      details: [
        ...exhibitList(exhibits, -1, (place) => this.#load(exhibits[place].board)),
        !isPosition && pager(status, (page) => panel.choose({ page }), lang),
      ],
    });
  }

  dispose() {
    this.#panel.cancel();
  }
}
