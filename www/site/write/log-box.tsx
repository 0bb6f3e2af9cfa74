import type { Host } from "../../element/mode.ts";
import { type Take, textBox } from "../../modes/shared/text-box.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import type { Language } from "../../ui/language.ts";
import { LONGEST_PROGRAM } from "./limits.ts";
import { logging, readLog } from "./run/log.ts";
import { Trial } from "./run/trial.ts";
import type { Session } from "./session.ts";
import { SizesResult } from "./sizes-result.tsx";
import { Source } from "./source/source.ts";
import { words } from "./words.ts";

/** For a language that cannot be run here: the program to run at home, and a box for its log. */
export class LogBox {
  #host;
  #session;
  #log = "";
  #prepared = { code: "", line: "", program: null as string | null };

  constructor(host: Host, session: Session) {
    this.#host = host;
    this.#session = session;
  }

  async examine(source: Source, signal: AbortSignal) {
    const read = readLog(this.#log, source);
    if (typeof read === "string") return (lang: Language) => words(lang).log[read];
    const trial = new Trial(source, { kind: "log" });
    trial.add(read.n, read.run);
    return new SizesResult(this.#host, { trial, verdict: await trial.verdict(signal) }, "");
  }

  render() {
    const { module, draft } = this.#session;
    if (!module || module.runner) return null;
    const code = draft.code.slice(0, LONGEST_PROGRAM);
    if (code !== this.#prepared.code || !this.#prepared.line)
      this.#prepared = { code, ...logging(new Source(code, module.syntax.parser)) };
    const { line, program } = this.#prepared;
    const { lang, redraw, warn } = this.#host;
    const say = words(lang).log;
    const take: Take = (text, isTyped) => {
      if (typeof text !== "string") return warn((lang) => words(lang).log[text.failure]);
      this.#log = text;
      if (isTyped) redraw();
      else this.#session.run();
    };
    return (
      <div class="log">
        <p>{program ? say.copyProgram : say.copyLine}</p>
        <div class="bar">
          <code>{line}</code>
          <CopyButton text={program ?? line} />
        </div>
        {textBox(this.#log, take, lang, say.box)}
      </div>
    );
  }
}
