import { CopyButton } from "../ui/copy-button.js";
import { download } from "../ui/download.js";
import { h, render } from "../ui/h.js";
import { button, iconButton, tabs } from "../ui/widgets.js";
import { words as uiWords } from "../ui/words.js";
import { catalog } from "./catalog.js";
import { choicesOf, shareForm, viewWith } from "./share-form.js";
import { htmlFile, iframe, isLocal, link, scriptTag } from "./snippets.js";
import { WORDS } from "./words.js";

/** @import { NQueensElement } from "../element/element.js" */
/** @import { Choices } from "./share-form.js" */

const ALL_PANELS = Object.keys(WORDS.en.share.panels);
const SNIPPETS = { link, script: scriptTag, iframe };
const BASE = new URL(location.pathname, location.href).href;

/** Turns one view into a link, an embed or a figure, with a live preview. */
export class ShareDialog {
  #dialog = document.createElement("dialog");
  #preview = /** @type {NQueensElement} */ (document.createElement("n-queens"));
  #view;
  #choices;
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

  /** @param {Record<string, string>} view @param {"en" | "ko"} lang */
  constructor(view, lang) {
    this.#view = view;
    this.#lang = lang;
    this.#words = WORDS[lang];
    this.#choices = choicesOf(view, lang, ALL_PANELS);
    const say = this.#words.share;
    this.#copy = new CopyButton(
      () => this.#render(),
      () => this.#report(uiWords(lang).noClipboard),
    );
    this.#dialog.setAttribute("aria-label", say.title);
    this.#dialog.onclose = () => {
      this.#dropFigure();
      this.#dialog.remove();
    };
    document.body.append(this.#dialog);
    this.#update();
    this.#dialog.showModal();
  }

  get #chosenView() {
    return viewWith(this.#view, this.#choices, ALL_PANELS);
  }

  #choose = (/** @type {Partial<Choices>} */ change) => {
    Object.assign(this.#choices, change);
    this.#update();
  };

  #update() {
    const view = this.#chosenView;
    this.#dropFigure();
    this.#problem = view ? "" : this.#words.share.badRange;
    if (view) {
      for (const name of this.#preview.getAttributeNames())
        if (!(name in view)) this.#preview.removeAttribute(name);
      for (const [name, value] of Object.entries({
        ...view,
        at: view.at ?? view.range?.split("-")[0] ?? "0",
      }))
        this.#preview.setAttribute(name, value);
    }
    this.#render();
    if (view && this.#format === "figure") this.#makeFigure();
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
    const { kind, tree } = this.#choices;
    const onProgress = (/** @type {number} */ fraction) => {
      if (signal.aborted) return;
      this.#progress = fraction;
      this.#render();
    };
    onProgress(0);
    try {
      const blob = await this.#preview.figure(
        /** @type {import("../element/mode.js").FigureKind} */ (kind),
        { tree, signal, onProgress },
      );
      signal.throwIfAborted();
      this.#figure = { blob, url: URL.createObjectURL(blob) };
    } catch (error) {
      if (signal.aborted) return;
      this.#problem = /** @type {Error} */ (error).message;
    }
    this.#progress = null;
    this.#render();
  }

  /** @param {Record<string, string>} view */
  async #downloadPage(view) {
    const response = await fetch(new URL("n-queens.js", BASE)).catch(() => null);
    if (!response?.ok) return this.#report(this.#words.share.noScript);
    download(
      new Blob([htmlFile(view, await response.text(), this.#titleOf(view))], { type: "text/html" }),
      `${view.n}-queens.html`,
    );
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
      return [button(say.download, () => this.#downloadPage(view), true, { class: "primary" })];
    if (format !== "figure") {
      return [
        ...this.#copyable(say.formats[format], SNIPPETS[format](view, BASE, this.#titleOf(view))),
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
    const view = this.#chosenView;
    const isFigure = this.#format === "figure";
    const hasSteps = !!catalog.modeFor(this.#view).hasSteps;
    const formats = /** @type {[keyof typeof say.formats, string][]} */ (
      Object.entries(say.formats)
    );
    const open = (/** @type {keyof typeof say.formats} */ format) => {
      this.#format = format;
      this.#update();
    };
    const body = [
      h("p.use", {}, say.uses[this.#format]),
      shareForm(this.#choices, this.#choose, { isFigure, hasSteps }, say),
      h(
        "div.result",
        {},
        h("p.warning", { role: "alert" }, this.#problem),
        view ? this.#result(view) : [],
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
      h("div.form", {}, tabs(formats, this.#format, open, body)),
      h(
        "div.preview",
        { class: isFigure && "still" },
        this.#preview,
        figure && h("img", { src: figure.url, alt: figure.blob.alt }),
      ),
    ]);
  }
}
