import type { ComponentChildren } from "preact";
import type { Host } from "../../element/mode.ts";
import { entriesOf, Select } from "../../ui/fields.tsx";
import { DraftList } from "./draft-list.tsx";
import { type Draft, Drafts } from "./drafts.ts";
import { examineSizes } from "./examine.tsx";
import { LANGUAGES } from "./languages/index.ts";
import { LogBox } from "./log-box.tsx";
import type { Examine } from "./session.ts";
import { ALL_STARTERS, hasSkeleton, isSkeleton, startersOf } from "./starters.ts";
import { words } from "./words.ts";
import { Workbench } from "./workbench.tsx";

/** Write: the reader's own program, with the menus for its language and for where to start. */
export default class ProgramPane {
  #host;
  #drafts;
  #bench;
  #draftList;
  #log;

  constructor(host: Host) {
    this.#host = host;
    this.#drafts = new Drafts(startersOf("python", host.lang).skeleton, ALL_STARTERS);
    const examine: Examine = async (source, runner, watcher) => {
      // The verdict needs the room.
      this.#draftList.isOpen = false;
      if (!runner) return this.#log.examine(source, watcher.signal);
      return examineSizes(host, { source, runner, watcher });
    };
    this.#bench = new Workbench(host, this.#drafts, examine);
    this.#log = new LogBox(host, this.#bench.session);
    this.#draftList = new DraftList(host, this.#drafts, ALL_STARTERS, (draft) => {
      this.#draftList.isOpen = false;
      this.#open(draft);
      this.#bench.editor.focus();
    });
  }

  #open(draft: Draft) {
    this.#drafts.open(draft);
    this.#bench.showDraft();
  }

  get player() {
    return this.#bench.session.result?.player;
  }

  figures() {
    return this.#bench.figures();
  }

  #languageMenu() {
    const { lang } = this.#host;
    const { session } = this.#bench;
    const say = words(lang);
    const choose = (language: Draft["language"]) => {
      if (language && hasSkeleton(language) && isSkeleton(session.draft.code))
        this.#open({ code: startersOf(language, lang).skeleton, language });
      else session.edit({ language });
    };
    return (
      <Select<Draft["language"]>
        label={say.language}
        value={session.draft.language}
        options={[["", say.detected(LANGUAGES[session.detected])], ...entriesOf(LANGUAGES)]}
        onChoose={choose}
      />
    );
  }

  #starterMenu() {
    const { lang, redraw } = this.#host;
    const { draft, language } = this.#bench.session;
    const say = words(lang);
    const starters = startersOf(language, lang);
    // The menu stays on a starter until it is edited, so that the arrow keys can go on from it.
    const [starter = ""] = entriesOf(starters).find(([, code]) => code === draft.code) ?? [];
    const choose = (name: typeof starter) => {
      if (!name) return redraw();
      // The reader sees at once where their own program has gone.
      if (!starter) this.#draftList.isOpen = true;
      this.#open({ code: starters[name], language: "" });
    };
    return (
      <Select<typeof starter>
        label={say.starter}
        value={starter}
        options={[["", `${say.starter}…`], ...entriesOf(say.starters)]}
        onChoose={choose}
      />
    );
  }

  render(otherWay: ComponentChildren) {
    return this.#bench.render({
      tools: [this.#languageMenu(), this.#starterMenu(), otherWay],
      below: [this.#log.render(), this.#draftList.render()],
      invitation: words(this.#host.lang).invite,
    });
  }

  dispose() {
    this.#bench.session.stop();
  }
}
