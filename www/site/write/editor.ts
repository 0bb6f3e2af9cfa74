import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  HighlightStyle,
  indentUnit,
  type LRLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorSelection, type StateCommand } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { upTo } from "../../engine/squares.ts";

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text) !important" },
  ".cm-gutters": {
    paddingLeft: "4px",
    border: "0 !important",
    background: "var(--surface) !important",
    color: "var(--muted) !important",
  },
  ".lit": { background: "#4d7fff26", boxShadow: "inset 3px 0 var(--accent)" },
  ".fault": { background: "#ff4d4d1a", boxShadow: "inset 3px 0 var(--conflict)" },
});

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName)], color: "var(--accent)" },
  { tag: tags.string, color: "var(--free)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/** One level of indentation, as the first block of the text has it. */
const ownIndentUnit = indentUnit.compute(["doc"], ({ doc }) => {
  const [, unit] = /^(?:\S.*)?[:{] *\n+( +|\t)\S/m.exec(doc.toString()) ?? [];
  return unit ?? "    ";
});

/** Enter repeats the line's own indentation, with one level more after the start of a block. */
const newLine: StateCommand = ({ state, dispatch }) => {
  const changes = state.changeByRange(({ from, to }) => {
    const line = state.doc.lineAt(from);
    const before = line.text.slice(0, from - line.from);
    const indent = before.slice(0, before.length - before.trimStart().length);
    const insert = `\n${indent}${/[:{]$/.test(before.trimEnd()) ? state.facet(indentUnit) : ""}`;
    return { changes: { from, to, insert }, range: EditorSelection.cursor(from + insert.length) };
  });
  dispatch(state.update(changes, { scrollIntoView: true, userEvent: "input" }));
  return true;
};

/** A closing brace on a line of its own goes one level out. */
const closeBrace = EditorView.inputHandler.of((view, from, to, text) => {
  const line = view.state.doc.lineAt(from);
  const unit = view.state.facet(indentUnit);
  if (text !== "}" || to !== line.to || /\S/.test(line.text) || !line.text.endsWith(unit))
    return false;
  view.dispatch({ changes: { from: to - unit.length, to, insert: text }, userEvent: "input.type" });
  return true;
});

/** Names a change that is no edit, though the editor may have changed the ends of its lines. */
const OPENED = "open";

/** The lines to mend, and the line that the replay is at. */
export type Marks = { fault?: [first: number, last: number] | null; lit?: number };

interface Listeners {
  onChange: (code: string) => void;
  onRun: () => void;
  onFocus: () => void;
}

export class Editor {
  /** CodeMirror adds styles to its root, so it has a root of its own. */
  element = document.createElement("div");
  #view;
  #language = new Compartment();
  #look = new Compartment();
  #syntax: LRLanguage | undefined;
  #shown = "";

  constructor(code: string, { onChange, onRun, onFocus }: Listeners) {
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
        EditorView.lineWrapping,
        history(),
        ownIndentUnit,
        closeBrace,
        syntaxHighlighting(COLOURS),
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Enter", run: newLine, shift: newLine },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        this.#language.of([]),
        this.#look.of([]),
        EditorView.domEventObservers({ focus: onFocus }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions[0].isUserEvent(OPENED)) onChange(state.doc.toString());
        }),
      ],
    });
  }

  /** Shows another program, from its first line. It can be undone, like typing. */
  open(code: string) {
    const view = this.#view;
    const changes = { from: 0, to: view.state.doc.length, insert: code };
    view.dispatch({ changes, selection: { anchor: 0 }, userEvent: OPENED });
    view.scrollDOM.scrollTo(0, 0);
  }

  focus() {
    this.#view.focus();
  }

  show(syntax: LRLanguage | undefined, label: string, { fault, lit = 0 }: Marks) {
    const view = this.#view;
    if (syntax !== this.#syntax)
      view.dispatch({ effects: this.#language.reconfigure(syntax ?? []) });
    this.#syntax = syntax;
    const look = JSON.stringify([label, fault, lit]);
    if (look === this.#shown) return;
    this.#shown = look;
    const { doc } = view.state;
    const [first, last] = fault ?? [0, -1];
    const faulty = upTo(last - first + 1).map((place) => first + place);
    const lines = [...new Set([lit, ...faulty])].filter((line) => line > 0 && line <= doc.lines);
    const marks = lines.map((line, place) =>
      Decoration.line({
        class: line === lit ? "lit" : "fault",
        attributes: place === 0 ? { "aria-current": "step" } : {},
      }).range(doc.line(line).from),
    );
    view.dispatch({
      effects: this.#look.reconfigure([
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.decorations.of(({ state }) =>
          Decoration.set(state.doc === doc ? marks : [], true),
        ),
      ]),
    });
    if (marks.length > 0) this.#scrollTo(marks[0].from);
  }

  /** By hand, because CodeMirror would scroll the page too. */
  #scrollTo(place: number) {
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(place);
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight - 24)
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }
}
