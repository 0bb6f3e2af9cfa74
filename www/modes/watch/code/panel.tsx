import { axesOf } from "../../../board/axes.ts";
import type { SearchTrack } from "../../../engine/track.ts";
import type { Moment } from "../../../engine/types.ts";
import { copyButtonIn } from "../../../ui/copy-button.tsx";
import { h } from "../../../ui/h.ts";
import { Size } from "../../../ui/size.ts";
import { addStyles } from "../../../ui/styles.ts";
import { entriesOf, menu } from "../../../ui/widgets.ts";
import type { Host } from "../index.ts";
import css from "./code.css";
import { coloured } from "./colours.tsx";
import { fillIn, litTags, parseListing, plainText } from "./listing.ts";
import { readNames, readOwnListing, rolesAt } from "./own-listing.ts";
import { LANGUAGES, PROGRAMS } from "./programs.ts";
import { pseudocode } from "./pseudocode.ts";
import { variables } from "./variables.tsx";
import { words } from "./words.ts";

addStyles(css);

/** The author's listing if there is one, and else ours. */
function programOf({ view, lang, listing }: Host) {
  const own = view.lines === null ? null : readOwnListing(listing, view.lines, lang);
  const { names, problems } = readNames(view.names, lang);
  const ours = view.strategy in PROGRAMS ? view.code : "pseudocode";
  const source =
    ours === "pseudocode" ? pseudocode(lang)[view.strategy] : PROGRAMS[view.strategy][ours];
  const isOwn = !!own?.lines;
  const lines = own?.lines ?? parseListing(source, view.n, view.by);
  return {
    lines,
    isOwn,
    language: ours,
    // Our listing has our names.
    names: isOwn ? names : {},
    hasInnerLoop: !isOwn && source.includes("board[r] =="),
    runs: coloured(lines, isOwn ? "own" : ours),
    problems: [...(own?.problems ?? []), ...problems],
  };
}

/** Its indent stays outside the mark. */
const marked = (text: string) => [text.match(/^\s*/)?.[0], h("mark", {}, text.trimStart())];

/** The running algorithm, with its current line lit, its variables and its call stack. */
export default class CodePanel {
  #host;
  #copy;
  #listing: HTMLElement | undefined;
  #revealed = "";
  #size;
  /** Made again when the view changes. */
  #program: ReturnType<typeof programOf> | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.#copy = copyButtonIn(host);
    this.#size = new Size(host.redraw);
  }

  update() {
    this.#program = undefined;
  }

  get #current() {
    this.#program ??= programOf(this.#host);
    return this.#program;
  }

  get problems() {
    return this.#current.problems;
  }

  #tagsAt(moment: Moment) {
    const { isOwn, lines } = this.#current;
    const choosesFirst = this.#host.view.order === "choose-first";
    return isOwn ? rolesAt(moment, lines, choosesFirst) : { lit: litTags(moment), passed: [] };
  }

  /** The lit line alone, for where the listing is out of sight. */
  litLine(moment: Moment) {
    const { lines, runs } = this.#current;
    const { lit } = this.#tagsAt(moment);
    const place = lines.findIndex(({ tags }) => tags.some((tag) => lit.includes(tag)));
    return h("code.lit-line", { "aria-hidden": true }, runs[place]?.flat());
  }

  render({ moment }: SearchTrack) {
    const { view, lang, set, afterRender } = this.#host;
    const say = words(lang);
    const program = this.#current;
    const { lines, runs, isOwn, language } = program;
    const { lit, passed } = this.#tagsAt(moment);
    const conflict =
      moment.step?.kind === "reject" && lit.length > 0 ? moment.conflicts[0] : undefined;
    const failed = lines.flatMap(({ pieces, tags }) =>
      pieces.filter(
        ({ clause }) => conflict && (clause === conflict.line || tags.includes(conflict.line)),
      ),
    );

    const listing = lines.map(({ pieces, tags }, place) => {
      const has = (wanted: string[]) => tags.some((tag) => wanted.includes(tag));
      const mark = !isOwn && Object.entries(say.marks).find(([idea]) => tags.includes(idea));
      const code = pieces.flatMap((piece, i) =>
        failed.includes(piece) ? marked(piece.text) : runs[place][i],
      );
      return h(
        "span.line",
        { "aria-current": has(lit) ? "step" : null, class: has(passed) && "passed" },
        h("code", {}, code),
        mark && h("small", {}, mark[1]),
      );
    });
    afterRender(() => this.#reveal(`${language} ${lit} ${conflict?.line} ${this.#size.height}`));

    const isConstrained = view.queens.length + view.blocked.length > 0;
    const verdict =
      conflict && failed[0]?.clause
        ? h("mark", {}, say.holds(fillIn(failed[0].text, conflict, view.by, view.n)))
        : isConstrained && say.skips(axesOf(lang, view).rowWord);
    const languages = entriesOf({
      pseudocode: say.pseudocode,
      ...(view.strategy in PROGRAMS && LANGUAGES),
    });
    return [
      !isOwn &&
        h(
          "div.bar",
          {},
          menu(say.language, language, languages, (code) => set({ code })),
          this.#copy.render(plainText(lines), lang),
        ),
      h(
        "pre.listing",
        {
          class: isOwn && "own",
          tabindex: 0,
          role: "group",
          "aria-label": say.listing,
          ref: this.#attach,
        },
        listing,
      ),
      (!isOwn || isConstrained) && h("p.verdict", {}, verdict),
      variables(moment, this.#host, program),
    ];
  }

  dispose() {
    this.#size.dispose();
  }

  #attach = (listing: HTMLElement) => {
    this.#listing = listing;
    this.#size.watch(listing);
    this.#revealed = "";
  };

  /** Scrolls the listing alone; `scrollIntoView` would move the host's page too. */
  #reveal(what: string) {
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
