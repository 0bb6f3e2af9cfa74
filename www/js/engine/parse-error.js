/** @import { ParseError } from "./types.js" */

/** @param {ParseError["cause"]} cause */
function causeOf(cause) {
  switch (cause.kind) {
    case "tooLong":
      return "the text is over the limit of 32 MB";
    case "noBoard":
      return "no board found";
    case "ambiguousBase":
      return "the numbers could be 0-based or 1-based; choose the base";
    case "ambiguousSize":
      return "the first number could be the size or a queen; put the queens on one line";
    case "unclosed":
      return "a bracket is never closed, so the text may be cut off";
    case "offBoard":
      return `${cause.value} is off a board of ${cause.n}`;
    case "ragged": {
      const { row, length, n } = cause;
      return `row ${row} is ${length < n ? "short" : "long"}, with ${length} squares where the others have ${n}`;
    }
    case "length":
      return `${cause.length} numbers where the first board has ${cause.n}`;
    case "rowCount":
      return `a board ${cause.n} squares wide has ${cause.rows} ${cause.rows === 1 ? "row" : "rows"}`;
  }
}

/** The message of the error that `parse` throws. @param {ParseError} error */
export const messageOf = ({ line, cause }) => (line ? `line ${line}: ` : "") + causeOf(cause);
