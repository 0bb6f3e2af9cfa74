import type { FigureRequest, Host, Mode } from "../../element/mode.ts";
import { entriesOf } from "../../ui/fields.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { OutputPane } from "./output.tsx";
import { type Pane, programPanes } from "./pane.ts";
import { words } from "./words.ts";

export type Panes = { output: OutputPane; program?: Pane };

/** The page's address ends with this while the Program tab is open. It never runs anything. */
const PROGRAM_HASH = "#program";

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
    if (programPanes.has(host.element) && location.hash === PROGRAM_HASH) this.#open("program");
    this.update();
  }

  #open = (tab: "output" | "program") => {
    const host = this.#host;
    this.#pane.dispose();
    this.#tab = tab;
    try {
      const hash = tab === "program" ? PROGRAM_HASH : "";
      history.replaceState(history.state, "", location.search + hash);
    } catch {
      // A sandboxed frame has no address of its own to keep.
    }
    this.update();
    host.redraw();
    const programs = programPanes.get(host.element);
    if (tab === "output" || !programs) return;
    host.load(programs, this.#loading.signal).then(
      ({ default: ProgramPane }) => {
        this.#panes.program ??= new ProgramPane(host);
        host.redraw();
      },
      () => {}, // Another mode has taken over.
    );
  };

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
    if (this.#tab === "output") this.#panes.output.update();
  }

  figures(request: FigureRequest) {
    return this.#pane.figures(request);
  }

  render() {
    const say = words(this.#host.lang);
    const slots = { ...this.#pane.render(), heading: say.headings[this.#tab] };
    if (!programPanes.has(this.#host.element)) return slots;
    const isLoading = this.#tab === "program" && !this.#program;
    const content = isLoading ? <p class="empty">{say.loading}</p> : slots.side;
    return {
      ...slots,
      side: (
        <Tabs items={entriesOf(say.tabs)} open={this.#tab} onChoose={this.#open}>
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
