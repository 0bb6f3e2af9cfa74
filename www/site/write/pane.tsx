import { boardFigure } from "../../board/figure.ts";
import { Board } from "../../board/view.tsx";
import type { Host, Slots } from "../../element/mode.ts";
import { headingOf, pictureOf } from "../../modes/check/showing.ts";
import { words as checkWords } from "../../modes/check/words.ts";
import { type Take, textBox } from "../../modes/shared/text-box.tsx";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { entriesOf, Menu } from "../../ui/fields.tsx";
import { Mount } from "../../ui/mount.tsx";
import { addStyles } from "../../ui/styles.ts";
import { DraftList } from "./draft-list.tsx";
import { type Draft, Drafts } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { PRINT_LINES } from "./log.ts";
import css from "./program.css";
import { Session } from "./session.ts";
import { isRunnable, LANGUAGES, withConstant } from "./source.ts";
import fault from "./starters/fault.txt";
import javascript from "./starters/javascript.txt";
import python from "./starters/python.txt";
import { explanationsOf, headlineOf, verdictView } from "./verdict.tsx";
import { words } from "./words.ts";

addStyles(css);

const STARTERS = { python, javascript, fault };

/** The reader's own program: an editor, its verdict, and its search on the board. */
export default class ProgramPane {
  #host;
  #session;
  #editor;
  #draftList;

  constructor(host: Host) {
    this.#host = host;
    const starters = Object.values(STARTERS);
    const drafts = new Drafts(starters);
    this.#session = new Session(host, drafts);
    this.#draftList = new DraftList(host, drafts, starters, (draft) => {
      this.#draftList.isOpen = false;
      this.#open(draft);
      this.#editor.focus();
    });
    this.#editor = new Editor(
      this.#session.draft.code,
      (code) => code !== drafts.current.code && this.#session.edit({ code }),
      this.#run,
    );
  }

  #run = () => {
    // The verdict needs the room.
    this.#draftList.isOpen = false;
    this.#session.run();
  };

  #open(draft: Draft) {
    this.#session.open(draft);
    this.#editor.open(draft.code);
  }

  get player() {
    return this.#session.replay?.player;
  }

  /** The board and its caption, where there is no search to replay. */
  get #still() {
    const host = this.#host;
    const say = words(host.lang);
    const { status } = this.#session;
    if (status.kind !== "done") {
      const sentence = status.kind === "running" ? say.running : say.invite;
      return {
        picture: pictureOf(null, undefined, host),
        caption: { tone: "start", label: say.label, sentence },
      };
    }
    const { asked } = status.result;
    const [exhibit] = explanationsOf(status.result, host);
    const heading = asked.report
      ? headingOf(asked.report, host.lang)
      : { tone: "check", label: checkWords(host.lang).labels.refused };
    return {
      picture: pictureOf(asked.report, exhibit, host),
      caption: {
        ...heading,
        sentence:
          exhibit?.sentence ?? (asked.report ? headlineOf(asked, host.lang) : say.noVerdict),
      },
    };
  }

  figures() {
    const { picture, caption } = this.#session.replay ?? this.#still;
    return [boardFigure(picture, caption, this.#host.lang)];
  }

  #toolbar() {
    const session = this.#session;
    const say = words(this.#host.lang);
    const isRunning = session.status.kind === "running";
    const languages: [typeof session.draft.language, string][] = [
      ["", say.detected(LANGUAGES[session.detected])],
      ...entriesOf(LANGUAGES),
    ];
    const starters: [keyof typeof STARTERS | "", string][] = [
      ["", say.choose],
      ...entriesOf(say.starters),
    ];
    // The menu stays on a starter until it is edited, so that the arrow keys can go on from it.
    const [starter = ""] =
      entriesOf(STARTERS).find(([, code]) => code === session.draft.code) ?? [];
    return (
      <div class="options">
        {isRunning ? (
          <Button label={say.stop} onPress={() => session.stop()} />
        ) : (
          <Button label={say.run} onPress={this.#run} class="primary" />
        )}
        <Menu
          label={say.language}
          value={session.draft.language}
          options={languages}
          onChoose={(language) => session.edit({ language })}
        />
        <Menu
          label={say.starter}
          value={starter}
          options={starters}
          onChoose={(name) => {
            if (!name) return this.#host.redraw();
            // The reader sees at once where their own program has gone.
            if (!starter) this.#draftList.isOpen = true;
            this.#open({ code: STARTERS[name], language: "" });
          }}
        />
      </div>
    );
  }

  /** For a language that cannot be compiled here. */
  #logBox() {
    const session = this.#session;
    const { language } = session;
    if (isRunnable(language)) return null;
    const { lang, redraw, warn } = this.#host;
    const say = words(lang).log;
    const take: Take = (text, isTyped) => {
      if (typeof text !== "string") return warn((lang) => words(lang).log[text.failure]);
      session.log = text;
      if (isTyped) redraw();
      else this.#run();
    };
    return (
      <div class="log">
        <p>{say.cannotCompile(LANGUAGES[language])}</p>
        <div class="bar">
          <code>{PRINT_LINES[language]}</code>
          <CopyButton text={PRINT_LINES[language]} />
        </div>
        {textBox(session.log, take, lang, say.box)}
      </div>
    );
  }

  #status() {
    const host = this.#host;
    const say = words(host.lang);
    const { status, replay, draft } = this.#session;
    if (status.kind === "idle")
      return status.message && <p class="warning">{status.message(host.lang)}</p>;
    if (status.kind === "running") {
      if (status.loaded === null) return <p>{say.running}</p>;
      return (
        <>
          <p>{say.loading}</p>
          <progress aria-label={say.loading} value={status.loaded} />
        </>
      );
    }
    const { asked, shown } = status.result;
    const { way } = asked;
    const { n } = host.view;
    const isCurrent = status.code === draft.code;
    const offer = way.kind === "constant" &&
      asked.outcome.stop?.kind !== "syntax" &&
      !way.constant.isFixed &&
      way.constant.value !== n &&
      isCurrent && (
        <Button
          label={say.change(n)}
          onPress={() => {
            this.#editor.replace(withConstant(draft.code, way.constant, n));
            this.#run();
          }}
        />
      );
    const wrongMoment = shown.wrong && replay && (
      <button class="wrong-moment" type="button" onClick={() => replay.open()}>
        {replay.wrongSentence(shown.wrong)}
      </button>
    );
    return (
      <>
        {!isCurrent && way.kind !== "log" && <p class="note">{say.edited}</p>}
        {verdictView(status.result, { ours: status.ours, wrongMoment, offer }, host)}
      </>
    );
  }

  #lightLine() {
    const { status, replay, draft, language } = this.#session;
    const isCurrent = status.kind === "done" && status.code === draft.code;
    const stop = isCurrent && (!replay || replay.player.atEnd) && status.result.shown.outcome.stop;
    const line = stop ? stop.line : isCurrent ? (replay?.line ?? 0) : 0;
    this.#editor.show({ language, label: words(this.#host.lang).editor, line, isFault: !!stop });
  }

  render(): Slots {
    const { replay, status } = this.#session;

    const side = (
      <div class="program">
        {this.#toolbar()}
        <Mount class="editor" element={this.#editor.element} onShown={() => this.#lightLine()} />
        {this.#draftList.render()}
        {this.#logBox()}
        <div class="outcome" role="status">
          {this.#status()}
        </div>
        {replay?.variables()}
        {replay?.tree()}
      </div>
    );
    if (replay) return { ...replay.slots(), side };
    const { picture, caption } = this.#still;
    const stage = <Board picture={picture} />;
    return { stage, caption, side, isPending: status.kind === "running" };
  }

  dispose() {
    this.#session.stop();
  }
}
