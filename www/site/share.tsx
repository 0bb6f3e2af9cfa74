import { render } from "preact";
import type { NQueensElement } from "../element/element.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { type Context, ElementContext } from "../ui/context.ts";
import { download } from "../ui/download.ts";
import { entriesOf } from "../ui/fields.tsx";
import { Mount } from "../ui/mount.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { TOOL_ICONS } from "../ui/tool-icons.ts";
import { applyView } from "./address.ts";
import { Authoring } from "./authoring.tsx";
import { Copyable } from "./copyable.tsx";
import { material } from "./material.ts";
import { MomentKeeper } from "./moment-keeper.ts";
import { RangeField } from "./range-field.tsx";
import { type Change, type Choices, shareForm, showsSteps } from "./share-form.tsx";
import { htmlFile, iframe, isLocal, link, scriptTag } from "./snippets.ts";
import { hasTree, modeOf } from "./views.ts";
import { WORDS } from "./words.ts";

const SNIPPETS = { link, script: scriptTag, iframe };
const BASE = new URL(location.pathname, location.href).href;

function changed(view: Record<string, string>, change: Change): Record<string, string> {
  const entries = Object.entries({ ...view, ...change });
  return Object.fromEntries(
    entries.flatMap(([name, text]) => (text == null ? [] : [[name, text]])),
  );
}

let last: { subject: string; dialog: ShareDialog } | undefined;

/**
 * Opens Share. If the page has not moved on since it was closed, it is as it was left.
 * @param view the page's
 */
export function openShare({ autoplay, ...view }: Record<string, string>, lang: "en" | "ko") {
  const subject = JSON.stringify([view, lang]);
  if (last?.subject !== subject) last = { subject, dialog: new ShareDialog(view, lang) };
  last.dialog.open();
}

/** Turns what its preview shows into a link, an embed or a figure. */
class ShareDialog {
  #dialog = document.createElement("dialog");
  #preview = document.createElement("n-queens") as NQueensElement;
  #choices: Choices = { autoplay: false, kind: "png", tree: false };
  #range;
  #moment = new MomentKeeper();
  #authoring;
  #words;
  #context: Context;
  #format: keyof typeof WORDS.en.share.formats = "link";
  #figure: { blob: Blob & { alt: string }; url: string } | null = null;
  /** How far the figure is, while one is being made. */
  #progress: number | null = null;
  #problem = "";
  #controller = new AbortController();
  /** What the preview shows when the dialog next opens. */
  #opening: Record<string, string>;

  /** @param view the page's */
  constructor(view: Record<string, string>, lang: "en" | "ko") {
    this.#context = {
      lang,
      reducesMotion: false,
      isOutOfSight: false,
      load: (part) => part.load(),
      redraw: () => this.#render(),
      warn: (message) => this.#report(message?.(lang) ?? ""),
    };
    this.#words = WORDS[lang];
    const say = this.#words.share;
    this.#range = new RangeField(say, (range) =>
      range === undefined ? this.#update() : this.#set({ range: range?.join("-") }),
    );

    this.#dialog.setAttribute("aria-label", say.title);
    this.#dialog.onclose = () => {
      if (this.#dialog.open) return;
      this.#opening = this.#chosen;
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
    const plays = this.#choices.autoplay && modeOf(shown).autoplays;
    const at = plays ? this.#preview.getAttribute("at") : shown.at;
    const view: Record<string, string> = {
      ...shown,
      at: at ?? "0",
      ...(plays && { autoplay: "" }),
    };
    if (view.at === "0") delete view.at;
    return view;
  }

  /** The same, with the moment and the range that the preview cannot show together. */
  get #chosen() {
    return this.#moment.chosen(this.#view);
  }

  /** The choices, less those that a view leaves no use for. */
  #usableChoices(view = this.#preview.view): Choices {
    const { kind, tree } = this.#choices;
    const { hasStepFigures = false } = modeOf(view);
    return {
      ...this.#choices,
      kind: hasStepFigures || !showsSteps(kind) ? kind : "png",
      tree: tree && hasStepFigures && hasTree(view),
    };
  }

  #usesRange(view = this.#preview.view) {
    return this.#format === "figure"
      ? showsSteps(this.#usableChoices(view).kind)
      : !!modeOf(view).hasSteps;
  }

  /** An address has no room for a listing. */
  get #carriesCode() {
    return this.#format === "script" || this.#format === "file";
  }

  /** What keeps the options from being shared. */
  get #obstacle() {
    return (this.#usesRange() && this.#range.problem) || this.#authoring.problem;
  }

  #set = (change: Change) => this.#show(changed(this.#chosen, change));

  #choose = (change: Partial<Choices>) => {
    const view = this.#chosen;
    Object.assign(this.#choices, change);
    this.#show(view);
  };

  #show({ autoplay, ...view }: Record<string, string>) {
    const plays = this.#choices.autoplay && this.#format !== "figure";
    const inRange = this.#moment.shown(view, this.#usesRange(view));
    const shown = this.#authoring.withListing(inRange, this.#carriesCode);
    const { caption } = this.#authoring;
    applyView(this.#preview, changed(shown, { caption, autoplay: plays ? "" : null }));
    this.#update();
  }

  #update() {
    this.#dropFigure();
    this.#problem = "";
    this.#render();
    if (this.#format === "figure" && !this.#obstacle) this.#makeFigure();
  }

  #dropFigure() {
    this.#controller.abort();
    if (this.#figure) URL.revokeObjectURL(this.#figure.url);
    this.#figure = null;
    this.#progress = null;
  }

  #report(problem: string) {
    this.#problem = problem;
    this.#render();
  }

  async #makeFigure() {
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const { kind, tree } = this.#usableChoices();
    const onProgress = (fraction: number) => {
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
      this.#problem = (error as Error).message;
    }
    this.#progress = null;
    this.#render();
  }

  /** Saves a file that is made from the whole script. */
  async #download(name: string, type: string, make: (script: string) => string) {
    const response = await fetch(new URL("n-queens.js", BASE)).catch(() => null);
    if (!response?.ok) return this.#report(this.#words.share.noScript);
    download(new Blob([make(await response.text())], { type }), name);
  }

  get #listing() {
    return this.#preview.querySelector("pre")?.textContent ?? "";
  }

  #titleOf(view: Record<string, string>) {
    return WORDS[view.lang === "ko" ? "ko" : "en"].title;
  }

  #result(view: Record<string, string>) {
    const say = this.#words.share;
    const format = this.#format;
    if (format === "file")
      return (
        <Button
          label={say.download}
          onPress={() =>
            this.#download(`${view.n}-queens.html`, "text/html", (script) =>
              htmlFile(view, script, this.#titleOf(view), this.#listing),
            )
          }
          class="primary"
        />
      );
    if (format !== "figure") {
      return (
        <>
          <Copyable
            label={say.formats[format]}
            text={SNIPPETS[format](view, BASE, this.#titleOf(view), {
              listing: this.#listing,
              isFenced: material.isFenced,
            })}
          />
          {format === "script" && (
            <Button
              label={say.downloadScript}
              onPress={() => this.#download("n-queens.js", "text/javascript", String)}
            />
          )}
          {isLocal(BASE) && <p class="warning">{say.local}</p>}
        </>
      );
    }
    if (this.#progress !== null) {
      const cancel = () => {
        this.#dropFigure();
        this.#render();
      };
      return (
        <>
          <progress value={this.#progress} aria-label={say.making} />
          <Button label={say.cancel} onPress={cancel} />
        </>
      );
    }
    const blob = this.#figure?.blob;
    if (!blob) return !this.#problem && <Button label={say.make} onPress={() => this.#update()} />;
    const name = `${view.n}-queens.${blob.type.match(/png|svg|gif/)}`;
    return (
      <>
        <p>{say.alt}</p>
        <Copyable label={say.alt} text={blob.alt} />
        <Button label={say.download} onPress={() => download(blob, name)} class="primary" />
      </>
    );
  }

  #render() {
    const say = this.#words.share;
    const view = this.#view;
    const isFigure = this.#format === "figure";
    const form = {
      view,
      set: this.#set,
      choices: this.#usableChoices(),
      choose: this.#choose,
      isFigure,
      range: this.#usesRange() && this.#range.render(view),
    };
    const open = (format: keyof typeof say.formats) => {
      const chosen = this.#chosen;
      this.#format = format;
      this.#show(chosen);
    };
    const body = (
      <>
        <p class="use">{say.uses[this.#format]}</p>
        {shareForm(form, say)}
        {this.#authoring.render(this.#chosen, this.#carriesCode, this.#format === "script")}
        <div class="result">
          <p class="warning" role="alert">
            {this.#obstacle || this.#problem}
          </p>
          {this.#obstacle ? [] : this.#result(view)}
        </div>
      </>
    );
    const figure = this.#figure;
    render(
      <ElementContext.Provider value={this.#context}>
        <div class="top">
          <h2>{say.title}</h2>
          <IconButton
            icon={TOOL_ICONS.close}
            label={say.close}
            onPress={() => this.#dialog.close()}
          />
        </div>
        <div class="form">
          <Tabs items={entriesOf(say.formats)} open={this.#format} onChoose={open}>
            {body}
          </Tabs>
        </div>
        <div class={classes("preview", isFigure && "still")}>
          <Mount element={this.#preview} />
          {figure && <img src={figure.url} alt={figure.blob.alt} />}
        </div>
      </ElementContext.Provider>,
      this.#dialog,
    );
  }
}
