import type { ComponentChildren } from "preact";
import type { Host } from "../../element/mode.ts";
import { entriesOf, Select } from "../../ui/fields.tsx";
import { LESSONS } from "../learn/lessons.ts";
import { sharing } from "../sharing.ts";
import { queryOf } from "../snippets.ts";
import { DraftList } from "./draft-list.tsx";
import { type Draft, Drafts } from "./drafts.ts";
import { examineSizes } from "./examine.tsx";
import { LANGUAGES } from "./languages/index.ts";
import { type LinkFault, unpack } from "./link.ts";
import { LogBox } from "./log-box.tsx";
import type { Examine, Store } from "./session.ts";
import { SizesResult } from "./sizes-result.tsx";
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
  /** The link that has been opened, and what was wrong with it. */
  #link: { packed: string | null; fault?: LinkFault } = { packed: null };

  constructor(host: Host) {
    this.#host = host;
    this.#drafts = new Drafts(
      { code: startersOf("python", host.lang).skeleton, language: "" },
      ALL_STARTERS,
    );
    const drafts = this.#drafts;
    const store: Store = {
      get current() {
        return drafts.current;
      },
      edit: (changes) => {
        this.#dropLink();
        drafts.edit(changes);
      },
    };
    const examine: Examine = async (source, runner, watcher) => {
      // The verdict needs the room.
      this.#draftList.isOpen = false;
      if (!runner) return this.#log.examine(source, watcher.signal);
      const result = await examineSizes(host, { source, runner, watcher });
      if (result instanceof SizesResult && result.verdicts.passed)
        result.remark = () => this.#nextStep();
      return result;
    };
    this.#bench = new Workbench(host, store, examine);
    this.#log = new LogBox(host, this.#bench.session);
    this.#draftList = new DraftList(host, this.#drafts, ALL_STARTERS, (draft) => {
      this.#draftList.isOpen = false;
      this.#open(draft);
      this.#bench.editor.focus();
    });
  }

  #open(draft: Draft) {
    this.#dropLink();
    this.#drafts.open(draft);
    this.#bench.showDraft();
  }

  /** Shows the program in the address, or the reader's own again if there is none any more. */
  async #followLink() {
    const drafts = this.#drafts;
    const packed = sharing.link;
    if (packed === this.#link.packed) return;
    const link: { packed: string | null; fault?: LinkFault } = { packed };
    this.#link = link;
    const sent = await (packed === null ? undefined : unpack(packed));
    if (this.#link !== link) return;
    if (typeof sent === "string") link.fault = sent;
    if (typeof sent === "object" || drafts.isVisiting) {
      drafts.visit(typeof sent === "object" ? sent : undefined);
      this.#bench.showDraft();
    }
    this.#host.redraw();
  }

  #dropLink = () => {
    sharing.link = null;
    this.#link = { packed: null };
  };

  #sent() {
    const say = words(this.#host.lang).link;
    const { fault } = this.#link;
    const { current, isVisiting } = this.#drafts;
    return (
      <>
        {fault && (
          <p class="warning" role="alert">
            {say.faults[fault]}
          </p>
        )}
        {current.task && (
          <p class="task" tabIndex={0} role="group" aria-label={say.sentTask}>
            <b>{say.sentTask}</b>
            {current.task}
          </p>
        )}
        {isVisiting && <p class="note">{say.opened}</p>}
      </>
    );
  }

  #nextStep() {
    const { lang, view } = this.#host;
    const lesson = LESSONS.findIndex(({ name }) => name === "fast") + 1;
    const href = queryOf({ lesson: `${lesson}`, ...(view.lang && { lang: view.lang }) });
    return (
      <a class="next-step" href={href}>
        {words(lang).nextStep}
      </a>
    );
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
    this.#followLink();
    return this.#bench.render({
      above: this.#sent(),
      tools: [this.#languageMenu(), this.#starterMenu(), otherWay],
      below: [this.#log.render(), this.#draftList.render()],
      invitation: words(this.#host.lang).invite,
    });
  }

  dispose() {
    this.#bench.dispose();
  }
}
