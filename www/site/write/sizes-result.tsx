// The verdict on a program at every size, of which one is open: its output, its board and its replay.

import type { ComponentChildren } from "preact";
import type { Host } from "../../element/mode.ts";
import type { SizeVerdict } from "../../engine/modules/trace.ts";
import { captionOf, pictureOf } from "../../modes/check/showing.ts";
import { exhibitsOf } from "../../modes/shared/exhibits.ts";
import { words as reportWords } from "../../modes/shared/words.ts";
import { classes } from "../../ui/classes.ts";
import { Effort } from "./effort.tsx";
import { Printed } from "./printed.tsx";
import { Replay } from "./replay.tsx";
import type { ProgramReport, Result } from "./result.ts";
import type { Judged } from "./run/find-way.ts";
import { headlineOf, sizeSentence, wayOf } from "./sentences.ts";
import { words } from "./words.ts";

const SIGNS = { right: "✓", wrong: "✕", stopped: "!", unread: "?", declined: "–" };

export class SizesResult implements Result {
  readonly verdicts;
  readonly report;
  /** What a lesson, or the page, has to say under the verdict. */
  remark: (() => ComponentChildren) | undefined;
  #host;
  #judged;
  #call;
  #size!: SizeVerdict;
  #replay: Replay | undefined;

  /** @param call how the program was called, if it was */
  constructor(host: Host, judged: Judged & { isRightAlone?: boolean }, call: string) {
    this.#host = host;
    this.#judged = judged;
    this.#call = call;
    this.verdicts = judged.verdict;
    const { sizes, failing } = judged.verdict;
    const asked = sizes.length === 1 ? sizes[0] : sizes.find(({ n }) => n === host.view.n);
    this.#open(sizes.find(({ n }) => n === failing) ?? asked ?? sizes[sizes.length - 1]);
    const report = asked?.report ? { ...asked.report, skipped: [] } : { correct: false };
    this.report = { ...report, program: this.#programReport() };
  }

  #programReport(): ProgramReport {
    const { sizes, passed } = this.verdicts;
    const { wrong, search } = this.#size;
    const [row, col] =
      wrong && search?.byColumn ? [wrong.col, wrong.row] : [wrong?.row, wrong?.col];
    const overflows = sizes.flatMap(({ n, overflow }) => (overflow ? [{ n, ...overflow }] : []));
    const [first] = overflows.map(({ expression, length, declared, ...overflow }) => overflow);
    return {
      sizes: sizes.map(({ n, verdict }) => ({ n, verdict })),
      passed,
      replayed: sizes.some((size) => !!size.search?.steps),
      wrong: wrong ? { row: Number(row), col: Number(col), lines: wrong.lines } : null,
      overflow: first ?? null,
    };
  }

  #open(size: SizeVerdict) {
    this.#replay?.dispose();
    this.#size = size;
    const { search } = size;
    const isShown = search && (search.steps > 0 || size.wrong);
    this.#replay = isShown
      ? new Replay(this.#host, this.#judged.trial.judge, size, search)
      : undefined;
    this.#host.redraw();
  }

  get player() {
    return this.#replay?.player;
  }

  get marks() {
    const { wrong, stop, verdict } = this.#size;
    const stopLine = stop?.line && verdict !== "declined" ? stop.line : 0;
    const fault = wrong?.lines ?? (stopLine ? ([stopLine, stopLine] as [number, number]) : null);
    return { fault, lit: this.#replay?.line };
  }

  /** What the sizes together point to, or that they point nowhere. */
  #cause() {
    const { lang } = this.#host;
    const say = words(lang);
    const { mistake } = this.verdicts;
    const { verdict, wrong, search, stop, overflow } = this.#size;
    if (this.#judged.isRightAlone && verdict !== "right") return say.causes.survives;
    if (overflow && !overflow.write) return say.overflow(overflow);
    if (verdict !== "wrong" || stop) return "";
    if (mistake) {
      const { mistakes } = reportWords(lang);
      const { cause, advice } = mistakes[mistake as keyof typeof mistakes];
      return `${say.causes.mistake(cause)} ${advice}`;
    }
    if (wrong?.lines) return "";
    return search?.isFlawless && !wrong ? say.causes.afterSearch : say.causes.unknown;
  }

  verdict() {
    const { lang } = this.#host;
    const say = words(lang);
    const { verdicts } = this;
    const { sizes, passed, isIdle } = verdicts;
    const isWrong = sizes.some(({ verdict }) => verdict === "wrong");
    const chips = sizes.map((size) => (
      <button
        type="button"
        class={size.verdict}
        aria-label={`N=${size.n}: ${say.grades[size.verdict]}`}
        title={`N=${size.n}: ${say.grades[size.verdict]}`}
        aria-pressed={size === this.#size}
        onClick={() => this.#open(size)}
      >
        {size.n} <b>{SIGNS[size.verdict]}</b>
      </button>
    ));
    return (
      <>
        <p class={classes("title", passed && "right", isWrong && "fault")}>
          {headlineOf(verdicts, lang)}
        </p>
        {!isIdle && sizes.length > 1 && (
          <div class="sizes" role="group" aria-label={say.sizes.name}>
            {chips}
          </div>
        )}
        <p class="reason">
          {isIdle
            ? say.idle
            : `${sizeSentence(this.#size, verdicts, lang)} ${this.#cause()}`.trim()}
        </p>
        {this.remark?.()}
      </>
    );
  }

  output() {
    const { lang } = this.#host;
    const say = words(lang);
    const { n, text, isTextCut, isReturned, isTotalOnly, search, stop } = this.#size;
    const { isIdle } = this.verdicts;
    // A skeleton's 0 is no answer, but what its author prints to try things out is worth seeing.
    if (isIdle && /^\s*0?\s*$/.test(text)) return null;
    const notes = [
      wayOf(this.#judged.trial.way, this.#call, lang),
      isTotalOnly && say.notes.totalOnly,
      !this.report.program.replayed && !this.#replay && !stop && say.notes.noReplay,
      search?.isCut ? say.notes.cut : this.#replay && stop && say.notes.soFar,
      search?.hidesLastRow && !this.#size.wrong && !stop && say.notes.hidesLastRow,
    ];
    const shown = text.replace(/^\n+/, "").trimEnd();
    const label = isReturned ? say.returned(n) : say.printed(n);
    return (
      <>
        <Printed
          label={label}
          text={shown ? `${shown}${isTextCut ? "\n…" : ""}` : <i>{say.nothing}</i>}
        />
        {!isIdle && <p class="note">{notes.filter(Boolean).join(" ")}</p>}
      </>
    );
  }

  board() {
    const host = this.#host;
    const { n, verdict, wrong, search, report: own } = this.#size;
    if (this.#replay && (wrong || verdict !== "wrong" || !own?.notation)) {
      const effort = verdict === "right" && search && <Effort n={n} calls={search.calls} />;
      return this.#replay.board(effort);
    }
    // Where no choice is to blame, a wrong board of the output says more than the search does.
    const report = own ? { ...own, skipped: [] } : null;
    const [exhibit] =
      report && verdict === "wrong" ? exhibitsOf({ ...report, mistakes: [] }, host) : [];
    const picture = pictureOf(report, exhibit, host);
    const caption =
      report && exhibit && captionOf({ kind: "checked", report, page: 0 }, exhibit, host.lang);
    return {
      picture: exhibit?.board || report?.first ? picture : { ...picture, n, array: undefined },
      caption: caption || { tone: "", label: "", sentence: "" },
    };
  }

  dispose() {
    this.#replay?.dispose();
    this.#judged.trial.judge.free();
  }
}
