import { CopyButton } from "../ui/copy-button.js";
import { download } from "../ui/download.js";
import { h, render } from "../ui/h.js";
import { button, entriesOf, iconButton, tabs } from "../ui/widgets.js";
import { words as uiWords } from "../ui/words.js";
import { applyView } from "./address.js";
import { Authoring } from "./authoring.js";
import { catalog } from "./catalog.js";
import { RangeField } from "./range-field.js";
import { shareForm, showsSteps } from "./share-form.js";
import { htmlFile, iframe, isLocal, link, scriptTag } from "./snippets.js";
import { WORDS } from "./words.js";

/** @import { NQueensElement } from "../element/element.js" */
/** @import { Choices } from "./share-form.js" */

const SNIPPETS = { link, script: scriptTag, iframe };
const BASE = new URL(location.pathname, location.href).href;

/** Null removes an attribute. @typedef {Record<string, string | null | undefined>} Change */

/** @param {Record<string, string>} view @param {Change} change @returns {Record<string, string>} */
function changed(view, change) {
  const entries = Object.entries({ ...view, ...change });
  return Object.fromEntries(
    entries.flatMap(([name, text]) => (text == null ? [] : [[name, text]])),
  );
}

/** @type {{ subject: string, dialog: ShareDialog } | undefined} */
let last;

/**
 * Opens Share. If the page has not moved on since it was closed, it is as it was left.
 * @param {Record<string, string>} view the page's @param {"en" | "ko"} lang
 */
export function openShare({ autoplay, ...view }, lang) {
  const subject = JSON.stringify([view, lang]);
  if (last?.subject !== subject) last = { subject, dialog: new ShareDialog(view, lang) };
  last.dialog.open();
}

/** Turns what its preview shows into a link, an embed or a figure. */
class ShareDialog {
  #dialog = document.createElement("dialog");
  #preview = /** @type {NQueensElement} */ (document.createElement("n-queens"));
  /** @type {Choices} */
  #choices = { autoplay: false, kind: "png", tree: false };
  #range;
  #authoring;
  #words;
  #lang;
  #copy;
  /** @type {keyof typeof WORDS.en.share.formats} */
  #format = "link";
  /** @type {{ blob: Blob & { alt: string }, url: string } | null} */
  #figure = null;
  /** How far the figure is, while one is being made. @type {number | null} */
  #progress = null;
  #problem = "";
  #controller = new AbortController();
  /** What the preview shows when the dialog next opens. @type {Record<string, string>} */
  #opening;

  /** @param {Record<string, string>} view the page's @param {"en" | "ko"} lang */
  constructor(view, lang) {
    this.#lang = lang;
    this.#words = WORDS[lang];
    const say = this.#words.share;
    this.#range = new RangeField(say, (range) =>
      range === undefined ? this.#update() : this.#setRange(range),
    );
    this.#copy = new CopyButton(
      () => this.#render(),
      () => this.#report(uiWords(lang).noClipboard),
    );
    this.#dialog.setAttribute("aria-label", say.title);
    this.#dialog.onclose = () => {
      if (this.#dialog.open) return;
      this.#opening = this.#view;
      this.#dropFigure();
      this.#range.dispose();
      this.#dialog.remove();
    };
    this.#authoring = new Authoring(this.#preview, say, this.#set, view);
    this.#opening = changed({ ...view, lang }, this.#authoring.painting);
    this.#preview.addEventListener("viewchange", () => {
      // The element drops a caption along with its search, which is right only for a reader.
      const { caption } = this.#authoring;
      if (caption !== undefined && !this.#preview.hasAttribute("caption"))
        this.#preview.setAttribute("caption", caption);
      this.#render();
    });
  }

  open() {
    // The event that tells of a closing comes late, so the preview may still be in place.
    if (!this.#dialog.isConnected) {
      document.body.append(this.#dialog);
      this.#show(this.#opening);
    }
    this.#preview.ready.catch((error) => this.#report(error.message));
    this.#dialog.showModal();
  }

  /** What is shared: the preview as it stands or, if it plays by itself, as it set out. */
  get #view() {
    const { autoplay, ...shown } = this.#preview.view;
    const plays = this.#choices.autoplay && catalog.modeFor(shown).autoplays;
    const at = plays ? this.#preview.getAttribute("at") : shown.at;
    /** @type {Record<string, string>} */
    const view = { ...shown, at: at ?? "0", ...(plays && { autoplay: "" }) };
    if (view.at === "0") delete view.at;
    return view;
  }

  /** The choices, less those that the preview has since left no use for. @returns {Choices} */
  get #usableChoices() {
    const { view } = this.#preview;
    const { kind, tree } = this.#choices;
    const { hasStepFigures = false } = catalog.modeFor(view);
    return {
      ...this.#choices,
      kind: hasStepFigures || !showsSteps(kind) ? kind : "png",
      tree: tree && hasStepFigures && catalog.hasTree(view),
    };
  }

  get #usesRange() {
    return this.#format === "figure"
      ? showsSteps(this.#usableChoices.kind)
      : catalog.modeFor(this.#preview.view).hasSteps;
  }

  /** An address has no room for a listing. */
  get #carriesCode() {
    return this.#format === "script" || this.#format === "file";
  }

  get #rangeProblem() {
    return this.#usesRange ? this.#range.problem : "";
  }

  #set = (/** @type {Change} */ change) => this.#show(changed(this.#view, change));

  /** @param {number[] | null} steps */
  #setRange(steps) {
    const { range, at = "0", ...view } = this.#view;
    if (!steps) return this.#show({ ...view, at });
    const isInside = steps[0] <= Number(at) && Number(at) <= steps[1];
    this.#show({ ...view, range: steps.join("-"), at: isInside ? at : `${steps[0]}` });
  }

  #choose = (/** @type {Partial<Choices>} */ change) => {
    const { autoplay, ...view } = this.#view;
    Object.assign(this.#choices, change);
    this.#show(view);
  };

  /** @param {Record<string, string>} view */
  #show({ autoplay, ...view }) {
    const plays = this.#choices.autoplay && this.#format !== "figure";
    const shown = this.#authoring.withListing(view, this.#carriesCode);
    const { caption } = this.#authoring;
    applyView(
      this.#preview,
      changed({ at: "0", ...shown }, { caption, autoplay: plays ? "" : null }),
    );
    this.#update();
  }

  #update() {
    this.#dropFigure();
    this.#problem = "";
    this.#render();
    if (this.#format === "figure" && !this.#rangeProblem) this.#makeFigure();
  }

  #dropFigure() {
    this.#controller.abort();
    if (this.#figure) URL.revokeObjectURL(this.#figure.url);
    this.#figure = null;
    this.#progress = null;
  }

  /** @param {string} problem */
  #report(problem) {
    this.#problem = problem;
    this.#render();
  }

  async #makeFigure() {
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const { kind, tree } = this.#usableChoices;
    const onProgress = (/** @type {number} */ fraction) => {
      if (signal.aborted) return;
      this.#progress = fraction;
      this.#render();
    };
    onProgress(0);
    try {
      const blob = await this.#preview.figure(kind, { tree, signal, onProgress });
      signal.throwIfAborted();
      this.#figure = { blob, url: URL.createObjectURL(blob) };
    } catch (error) {
      if (signal.aborted) return;
      this.#problem = /** @type {Error} */ (error).message;
    }
    this.#progress = null;
    this.#render();
  }

  /** Saves a file that is made from the whole script. @param {string} name @param {string} type @param {(script: string) => string} make */
  async #download(name, type, make) {
    const response = await fetch(new URL("n-queens.js", BASE)).catch(() => null);
    if (!response?.ok) return this.#report(this.#words.share.noScript);
    download(new Blob([make(await response.text())], { type }), name);
  }

  get #listing() {
    return this.#preview.querySelector("pre")?.textContent ?? "";
  }

  /** @param {Record<string, string>} view */
  #titleOf(view) {
    return WORDS[view.lang === "ko" ? "ko" : "en"].title;
  }

  /** Always shown as text too, since a frame may be denied the clipboard. @param {string} label @param {string} text */
  #copyable(label, text) {
    const onfocus = (/** @type {Event} */ event) =>
      /** @type {HTMLTextAreaElement} */ (event.currentTarget).select();
    return [
      h("textarea", { readonly: true, "aria-label": label, value: text, onfocus }),
      this.#copy.render(text, this.#lang),
    ];
  }

  /** @param {Record<string, string>} view */
  #result(view) {
    const say = this.#words.share;
    const format = this.#format;
    if (format === "file")
      return [
        button(
          say.download,
          () =>
            this.#download(`${view.n}-queens.html`, "text/html", (script) =>
              htmlFile(view, script, this.#titleOf(view), this.#listing),
            ),
          true,
          { class: "primary" },
        ),
      ];
    if (format !== "figure") {
      return [
        ...this.#copyable(
          say.formats[format],
          SNIPPETS[format](view, BASE, this.#titleOf(view), this.#listing),
        ),
        format === "script" &&
          button(say.downloadScript, () =>
            this.#download("n-queens.js", "text/javascript", String),
          ),
        isLocal(BASE) && h("p.warning", {}, say.local),
      ];
    }
    if (this.#progress !== null) {
      const cancel = () => {
        this.#dropFigure();
        this.#render();
      };
      return [
        h("progress", { value: this.#progress, "aria-label": say.making }),
        button(say.cancel, cancel),
      ];
    }
    const blob = this.#figure?.blob;
    if (!blob) return this.#problem ? [] : [button(say.make, () => this.#update())];
    const name = `${view.n}-queens.${blob.type.match(/png|svg|gif/)}`;
    return [
      h("p", {}, say.alt),
      ...this.#copyable(say.alt, blob.alt),
      button(say.download, () => download(blob, name), true, { class: "primary" }),
    ];
  }

  #render() {
    const say = this.#words.share;
    const view = this.#view;
    const isFigure = this.#format === "figure";
    const form = {
      view,
      set: this.#set,
      choices: this.#usableChoices,
      choose: this.#choose,
      isFigure,
      range: this.#usesRange && this.#range.render(view),
    };
    const open = (/** @type {keyof typeof say.formats} */ format) => {
      this.#format = format;
      this.#show(view);
    };
    const body = [
      h("p.use", {}, say.uses[this.#format]),
      shareForm(form, say),
      this.#authoring.render(view, this.#carriesCode),
      h(
        "div.result",
        {},
        h("p.warning", { role: "alert" }, this.#rangeProblem || this.#problem),
        this.#rangeProblem ? [] : this.#result(view),
      ),
    ];
    const figure = this.#figure;
    render(this.#dialog, [
      h(
        "div.top",
        {},
        h("h2", {}, say.title),
        iconButton("close", say.close, () => this.#dialog.close()),
      ),
      h("div.form", {}, tabs(entriesOf(say.formats), this.#format, open, body)),
      h(
        "div.preview",
        { class: isFigure && "still" },
        this.#preview,
        figure && h("img", { src: figure.url, alt: figure.blob.alt }),
      ),
    ]);
  }
}
