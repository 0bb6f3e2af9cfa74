import type { FigureRequest, Host, Mode } from "../../element/mode.ts";
import { entriesOf } from "../../ui/fields.tsx";
import { Loading } from "../../ui/late.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { OutputPane } from "./output.tsx";
import { type Pane, type ProgramTab, programTabs } from "./pane.ts";
import { words } from "./words.ts";

export type Panes = { output: OutputPane; program?: Pane };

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
  }

  #choose = (tab: "output" | "program") => {
    const programs = programTabs.get(this.#host.element);
    if (programs) programs.isOpen = tab === "program";
    this.update();
    this.#host.redraw();
  };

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

  get #program() {
    return this.#tab === "program" ? this.#panes.program : undefined;
  }

  get #pane(): Pane {
    return this.#program ?? this.#panes.output;
  }

  get player() {
    return this.#program?.player;
  }

  update() {
    const programs = programTabs.get(this.#host.element);
    const tab = programs?.isOpen ? "program" : "output";
    if (tab !== this.#tab) {
      this.#pane.dispose();
      this.#tab = tab;
      if (programs?.isOpen) this.#loadProgramPane(programs);
    }
    if (this.#tab === "output") this.#panes.output.update();
  }

  figures(request: FigureRequest) {
    return this.#pane.figures(request);
  }

  render() {
    const say = words(this.#host.lang);
    const slots = { ...this.#pane.render(), heading: say.headings[this.#tab] };
    if (!programTabs.has(this.#host.element)) return slots;
    const isLoading = this.#tab === "program" && !this.#program;
    const content = isLoading ? <Loading /> : slots.side;
    return {
      ...slots,
      side: (
        <Tabs items={entriesOf(say.tabs)} open={this.#tab} onChoose={this.#choose}>
          {content}
        </Tabs>
      ),
    };
  }

  dispose() {
    this.#loading.abort();

    this.#pane.dispose();
  }
}
