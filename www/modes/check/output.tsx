import type { ComponentChildren } from "preact";
import { boardFigure } from "../../board/figure.ts";
import { Board } from "../../board/view.tsx";
import type { Host, Slots } from "../../element/mode.ts";
import { MAX_SIZE } from "../../engine/limits.ts";
import { ICONS, IconButton } from "../../ui/button.tsx";
import { exhibitsOf } from "../shared/exhibits.ts";
import { PastePanel } from "../shared/paste.tsx";
import { exhibitList, isRight, pager, summaryOf } from "../shared/report.tsx";
import { captionOf, pictureOf } from "./showing.ts";
import { words } from "./words.ts";

/** A pasted output, its report, and the finding that is on the board. */
export class OutputPane {
  #host;
  #panel;
  #current = 0;
  /** The N that the picker had when the text was last checked. */
  #size;

  constructor(host: Host) {
    this.#host = host;
    this.#size = host.view.n;
    this.#panel = new PastePanel(host, "output");
    this.#panel.onReport = (report) => {
      const { sizes } = report;
      const { n } =
        sizes.find(({ n }) => n === host.view.n) ??
        sizes.find((size) => !isRight(size)) ??
        sizes[0];
      // Valid boards are not faults, so the verdict comes before the solutions that they lack.
      this.#current = report.standing === "partial" ? -1 : 0;
      if (n <= MAX_SIZE && n !== host.view.n) {
        this.#size = n;
        host.set({ n, queens: [], blocked: [] });
      }
      host.emit("checked", report);
    };
  }

  /** The picker follows the size in the text, and overrules it when the reader changes it. */
  update() {
    const { n } = this.#host.view;
    if (n !== this.#size) this.#panel.choose({ n });
    this.#size = n;
  }

  get #shown() {
    const host = this.#host;
    const { status } = this.#panel;
    const report = status.kind === "checked" ? status.report : null;
    const exhibits = report ? exhibitsOf(report, host) : [];
    const exhibit = exhibits[this.#current];
    const caption = captionOf(status, exhibit, host.lang);
    return { exhibits, caption, picture: pictureOf(report, exhibit, host) };
  }

  figures() {
    const { picture, caption } = this.#shown;
    return [boardFigure(picture, caption, this.#host.lang)];
  }

  render(otherWay: ComponentChildren): Slots {
    const host = this.#host;
    const say = words(host.lang);
    const panel = this.#panel;
    const { status } = panel;
    const { exhibits, picture, caption } = this.#shown;
    const current = this.#current;
    const show = (place: number) => {
      if (exhibits[place]) this.#current = place;
      host.redraw();
    };
    const report = status.kind === "checked" && {
      summary: summaryOf(status.report, host),
      details: [
        ...exhibitList(exhibits, current, show),
        pager(status, (page) => panel.choose({ page }), host.lang),
      ],
    };
    return {
      stage: (
        <div class="plot" {...panel.dropTarget}>
          <Board picture={picture} />
        </div>
      ),
      caption,
      isPending: status.kind === "checking",
      controls: [
        (exhibits.length > 1 || (current < 0 && exhibits.length > 0)) && (
          <div class="transport last">
            <IconButton
              icon={ICONS.back}
              label={say.previous}
              onPress={() => show(current - 1)}
              isEnabled={current > 0}
            />
            <IconButton
              icon={ICONS.next}
              label={say.next}
              onPress={() => show(current + 1)}
              isEnabled={current + 1 < exhibits.length}
            />
          </div>
        ),
      ],
      side: [otherWay, panel.render(report || null)],
    };
  }

  dispose() {
    this.#panel.cancel();
  }
}
