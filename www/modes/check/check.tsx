import type { FigureRequest, Host, Mode, Slots } from "../../element/mode.ts";
import { Button } from "../../ui/button.tsx";
import { Loading } from "../../ui/late.tsx";
import { addStyles } from "../../ui/styles.ts";
import css from "./check.css";
import { OutputPane } from "./output.tsx";
import { type Pane, type ProgramTab, programTabs } from "./pane.ts";
import { words } from "./words.ts";

addStyles(css);

/** `isOffered` is undefined until the site has said whether it runs programs. */
type Panes = { output: OutputPane; program?: Pane; isOffered?: boolean };

/** What the reader finds again after a visit to another mode. */
const kept = new WeakMap<Host, Panes>();

/** Checks what the reader's program prints, or runs the program. */
export default class Check implements Mode {
  #host;
  #panes: Panes;
  #tab: "output" | "program" = "output";
  #loading = new AbortController();

  constructor(host: Host) {
    this.#host = host;
    this.#panes = kept.get(host) ?? { output: new OutputPane(host) };
    kept.set(host, this.#panes);
    this.update();
    this.#programs?.isOffered().then((isOffered) => {
      this.#panes.isOffered = isOffered;
      if (!this.#loading.signal.aborted) this.#choose(isOffered && this.#tab === "program");
    });
  }

  get #programs() {
    return programTabs.get(this.#host.element);
  }

  #choose(isProgram: boolean) {
    (this.#programs as ProgramTab).isOpen = isProgram;
    this.update();
    this.#host.redraw();
  }

  #loadProgramPane({ part }: ProgramTab) {
    const host = this.#host;
    host.load(part, this.#loading.signal).then(
      ({ default: ProgramPane }) => {
        this.#panes.program ??= new ProgramPane(host);
        host.redraw();
      },
      () => {}, // Another mode has taken over.
    );
  }

  get #pane(): Pane | undefined {
    return this.#panes[this.#tab];
  }

  get player() {
    return this.#pane?.player;
  }

  update() {
    const programs = this.#programs;
    const tab = programs?.isOpen ? "program" : "output";
    if (tab !== this.#tab) this.#pane?.dispose();
    this.#tab = tab;
    if (tab === "output") this.#panes.output.update();
    else if (programs && this.#panes.isOffered && !this.#pane) this.#loadProgramPane(programs);
  }

  figures(request: FigureRequest) {
    return (this.#pane ?? this.#panes.output).figures(request);
  }

  render(): Slots {
    const say = words(this.#host.lang);
    const tab = this.#tab;
    const otherWay = this.#panes.isOffered && (
      <Button
        class="other-way"
        label={say.otherWay[tab]}
        onPress={() => this.#choose(tab === "output")}
      />
    );
    const waiting = { stage: <Loading />, caption: { tone: "", label: "", sentence: "" } };
    return { ...(this.#pane?.render(otherWay) ?? waiting), heading: say.headings[tab] };
  }

  dispose() {
    this.#loading.abort();
    this.#pane?.dispose();
  }
}
