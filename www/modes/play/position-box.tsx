import type { Host } from "../../element/mode.ts";
import type { Board } from "../../engine/types.ts";
import { exhibitsOf } from "../shared/exhibits.ts";
import { PastePanel } from "../shared/paste.tsx";
import { boardsIn, exhibitList, notesOf, pager, readAs, summaryOf } from "../shared/report.tsx";
import { words } from "../shared/words.ts";

/** Loads a pasted board into Play. Of many boards, it loads the first wrong one. */
export class PositionBox {
  isOpen = false;
  #host;
  #load;
  #panel;

  constructor(host: Host, load: (board: Board) => void) {
    this.#host = host;
    this.#load = (board: Board | null | undefined) => void (board && load(board));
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
    const verdict = <p class="title">{words(lang).single(report.invalid.length === 0)}</p>;
    return panel.render({
      summary: isPosition ? (
        <>
          <p class="note">{readAs(report, lang)}</p>
          {verdict}
          {notesOf(report, lang)}
        </>
      ) : (
        summaryOf(report, host)
      ),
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
