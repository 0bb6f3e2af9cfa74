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
    case "unusualLength":
      return `${cause.length} numbers where most boards have ${cause.n}`;
    case "negative":
      return `-${cause.value} is negative, and so off the board`;
    case "fraction":
      return "a number is not whole";
    case "shortened":
      return "a list is cut short with dots; print it in full";
    case "stray":
      return `item ${cause.place} is not a row, a column or a square`;
    case "notAPair":
      return `a pair has 2 numbers, and this has ${cause.length}`;
    case "unknownMark":
      return "a mark is neither a queen nor an empty square";
    case "rowNumbers":
      return "the numbers beside the rows are not in order";
    case "tallSquares":
      return "the squares seem to be several lines tall; print one line for each row";
    case "crowded":
      return "a board is too large or too crowded to be a solution";
    case "sourceCode":
      return "this is source code; paste what it prints";
    case "log":
      return "this is a log of moves, not a board";
    case "countTable":
      return "this looks like a table of counts; check one count at a time";
    case "unknownSize":
      return "nothing gives the size of the board";
    case "twoLayouts":
      return "the boards could be one a line or side by side";
    case "twoNotations":
      return `it could be read as ${cause.first} or as ${cause.second}; choose the notation`;
    case "notIn":
      return `no board found in the ${cause.notation} notation`;
    case "countWithoutSize":
      return "a count can be checked only for a given n";
    case "twoCounts":
      return "several numbers could be the count; keep only that one";
    case "countTooLarge":
      return `counts are checked up to N=${cause.largest}`;
    case "tooManySizes":
      return `the boards have more than ${cause.most} different sizes`;
  }
}

/** The message of the error that `parse` throws. @param {ParseError} error */
export const messageOf = ({ line, cause }) => (line ? `line ${line}: ` : "") + causeOf(cause);
