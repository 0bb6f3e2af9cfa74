// The editor, Run, and the result beside them. Write and the lessons each put their own around it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardFigure } from "../../board/figure.ts";
import { Board } from "../../board/view.tsx";
import type { Host, Slots } from "../../element/mode.ts";
import { MAX_SIZE } from "../../engine/limits.ts";
import { motionMillis } from "../../player/pace.ts";
import { Button } from "../../ui/button.tsx";
import { Late } from "../../ui/late.tsx";
import { Mount } from "../../ui/mount.tsx";
import { addStyles } from "../../ui/styles.ts";
import { sharing } from "../sharing.ts";
import { Editor } from "./editor.ts";
import { languageParts } from "./languages/index.ts";
import css from "./program.css";
import { bytesToFetch } from "./run/downloads.ts";
import { reviewKeptFiles } from "./run/kept-files.ts";
import { type Examine, Session, type Store } from "./session.ts";
import { shareProgram } from "./share-program.tsx";
import { words } from "./words.ts";

addStyles(css);

interface Surroundings {
  /** Beside Run. */
  tools: ComponentChildren;
  /** Above the editor. */
  above?: ComponentChildren;
  /** Under the editor. */
  below: ComponentChildren;
  /** What stands in the verdict's place before any run. */
  invitation: string;
}

/** On a phone it is under the editor, so it is brought into view whenever a run starts or ends. */
function Verdict({ phase, children }: { phase: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const editor = box.previousElementSibling as HTMLElement;
    if (phase && box.offsetLeft === editor.offsetLeft) box.scrollIntoView({ block: "start" });
  }, [phase]);
  return (
    <div class="outcome" role="status" ref={ref}>
      {children}
    </div>
  );
}

export class Workbench {
  readonly session;
  readonly editor;
  #host;
  /** The editor waits for its first grammar, so that it is not redrawn as the reader begins. */
  #hasSyntax = false;

  constructor(host: Host, store: Store, examine: Examine) {
    this.#host = host;
    const session = new Session(host, store, examine);
    this.session = session;
    reviewKeptFiles().then(host.redraw);
    const warmUp = () => session.module?.runner?.warmUp?.();
    this.editor = new Editor(store.current.code, {
      onChange: (code) => code !== store.current.code && session.edit({ code }),
      onRun: () => session.run(),
      onFocus: () => languageParts[session.language].load().then(warmUp, () => {}),
    });
  }

  /** Call once the store has turned to another draft. */
  showDraft() {
    this.session.reset();
    this.editor.open(this.session.draft.code);
  }

  /** Call when the editor goes off screen. */
  dispose() {
    this.session.stop();
    sharing.share = undefined;
  }

  get #board() {
    const { n, base } = this.#host.view;
    const picture = { n: Math.min(n, MAX_SIZE), base, by: "row" as const, queens: [] };
    return (
      this.session.result?.board?.() ?? { picture, caption: { tone: "", label: "", sentence: "" } }
    );
  }

  figures() {
    const { picture, caption } = this.#board;
    return [boardFigure(picture, caption, this.#host.lang)];
  }

  #status(invitation: string) {
    const { lang } = this.#host;
    const say = words(lang);
    const { session } = this;
    const { status, language } = session;
    if (status.kind === "done") {
      const edited = session.isOutdated && <p class="note edited">{say.edited}</p>;
      return [edited, status.result.verdict()];
    }
    if (status.kind === "running") {
      // A screen reader need not hear of each size.
      const size = status.n && <span aria-hidden="true">{` N=${status.n}`}</span>;
      if (typeof status.loaded !== "number") return <p>{[say.running, size]}</p>;
      const label = say.loading(language);
      return [<p>{label}</p>, <progress aria-label={label} value={status.loaded} />];
    }
    if (!status.message) return <p class="invitation">{invitation}</p>;
    return [
      <p class="warning">{status.message(lang)}</p>,
      status.canRetry && <Button label={say.retry} onPress={() => session.run()} />,
    ];
  }

  render({ tools, above, below, invitation }: Surroundings): Slots {
    const { session, editor } = this;
    sharing.share = () => shareProgram(this.#host, session);
    const { status, result, language } = session;
    const say = words(this.#host.lang);
    const isRunning = status.kind === "running";
    this.#hasSyntax ||= !!session.module;
    const bytes = bytesToFetch(language);
    const mark = () =>
      editor.show(session.module?.syntax, say.editor, (!session.isOutdated && result?.marks) || {});
    const lead = (
      <>
        <div class="program">
          <div class="options">
            {isRunning ? (
              <Button label={say.stop} onPress={() => session.stop()} />
            ) : (
              <Button label={say.run} onPress={() => session.run()} class="primary" />
            )}
            {tools}
          </div>
          {above}
          {bytes > 0 && <p class="note download">{say.download(Math.round(bytes / 1e6))}</p>}
          {this.#hasSyntax ? (
            <Mount key="editor" class="editor" element={editor.element} onShown={mark} />
          ) : (
            <div class="editor" />
          )}
          <Late part={languageParts[language]}>{() => below}</Late>
          {result?.output?.()}
        </div>
        <Verdict phase={status.kind === "idle" && !status.message ? "" : status.kind}>
          {this.#status(invitation)}
        </Verdict>
      </>
    );
    const { picture, ...slots } = this.#board;
    const player = result?.player;
    const millis = motionMillis(player?.playing ? player.speed : 1);
    const stage = (
      <Board picture={picture} millis={player ? millis : 0} isChanging={player?.busy} />
    );
    return { ...slots, lead, stage, isPending: isRunning };
  }
}
