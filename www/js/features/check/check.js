import { BoardView } from "../../board/view.js";
import { OutputPane } from "./output.js";

/** @import { Host, Mode } from "../../element/mode.js" */

/** What the reader finds again after a visit to another mode. @type {WeakMap<Host, OutputPane>} */
const kept = new WeakMap();

/** Checks what the reader's program prints. @implements {Mode} */
export default class Check {
  #board;
  #output;

  /** @param {Host} host */
  constructor(host) {
    this.#board = new BoardView(host);
    this.#output = kept.get(host) ?? new OutputPane(host);
    kept.set(host, this.#output);
    this.update();
  }

  update() {
    this.#output.update();
  }

  figures() {
    return this.#output.figures();
  }

  render() {
    return this.#output.render(this.#board);
  }

  dispose() {
    this.#board.dispose();
    this.#output.dispose();
  }
}
