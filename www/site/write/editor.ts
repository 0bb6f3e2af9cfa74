import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--text) !important" },
  ".cm-gutters": {
    border: "0 !important",
    background: "var(--surface) !important",
    color: "var(--muted) !important",
  },
  ".lit": { background: "#4d7fff26", boxShadow: "inset 3px 0 var(--accent)" },
  ".fault": { background: "#ff4d4d1f", boxShadow: "inset 3px 0 var(--conflict)" },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.string, color: "var(--free)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/** `line` is lit, unless it is 0. */
export type Look = { language: string; label: string; line: number; isFault: boolean };

export class Editor {
  /** CodeMirror adds styles to its root, so it has a root of its own. */
  element = document.createElement("div");
  #view;
  #look = new Compartment();
  #shown = "";

  constructor(code: string, onChange: (code: string) => void, onRun: () => void) {
    const root = this.element.attachShadow({ mode: "open" });
    const run = () => {
      onRun();
      return true;
    };
    this.#view = new EditorView({
      doc: code,
      root,
      parent: root,
      extensions: [
        THEME,
        lineNumbers(),
        history(),
        indentUnit.of("    "),
        syntaxHighlighting(COLOURS),
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        this.#look.of([]),
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && onChange(state.doc.toString()),
        ),
      ],
    });
  }

  /** It can be undone, like typing. */
  replace(code: string) {
    const view = this.#view;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
  }

  /** Shows another program, from its first line. */
  open(code: string) {
    this.replace(code);
    this.#view.dispatch({ selection: { anchor: 0 } });
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  focus() {
    this.#view.focus();
  }

  show(look: Look) {
    if (JSON.stringify(look) === this.#shown) return;
    this.#shown = JSON.stringify(look);
    const { language, label, line, isFault } = look;
    const view = this.#view;
    const { doc } = view.state;
    const lit = line > 0 && line <= doc.lines ? doc.line(line).from : null;
    const mark = Decoration.line({
      class: isFault ? "fault" : "lit",
      attributes: { "aria-current": "step" },
    });
    view.dispatch({
      effects: this.#look.reconfigure([
        // C and Java are near enough to JavaScript for colours and indentation.
        language === "python" ? pythonLanguage : javascriptLanguage,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.decorations.of(({ state }) =>
          lit !== null && state.doc === doc ? Decoration.set(mark.range(lit)) : Decoration.none,
        ),
      ]),
    });
    if (lit !== null) this.#scrollTo(lit);
  }

  /** By hand, because CodeMirror would scroll the page too. */
  #scrollTo(place: number) {
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(place);
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight - 8)
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }
}
