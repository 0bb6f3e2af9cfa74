import type { ParseError } from "./types.ts";

function causeOf(cause: ParseError["cause"]) {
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
      return `${cause.length} numbers where the others have ${cause.n}`;
    case "rowCount":
      return `a board ${cause.n} squares wide has ${cause.rows} ${cause.rows === 1 ? "row" : "rows"}`;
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
    case "blankSquares":
      return "the empty squares are blank, so the columns cannot be told; print a dot for each";
    case "ambiguousStars":
      return "the marks could be queens or blocked squares; print Q for a queen";
    case "emptyCell":
      return "a list has an empty cell; write -1 for a row with no queen";
    case "unusedSlot":
      return `the first 0 could be a queen for N=${cause.n} or an unused slot for N=${cause.n - 1}; choose N`;
    case "unread":
      return "this could be a board, but it cannot be read; print each board as a list, such as [1, 3, 0, 2]";
    case "undecoded":
      return "some characters did not survive decoding; save the text as UTF-8, or print plain marks such as Q";
    case "errorMessage":
      return "this is an error message, so the program may not have finished";
    case "expectedOutput":
      return "the expected output starts here; paste only what your program prints";
    case "unclearBoard":
      return "this board stands apart from the others, and may not be meant as a solution; keep only one list of solutions";
    case "unclearNumber":
      return `${cause.value} may or may not be meant as the number of solutions; paste one size at a time, with its total alone`;
    case "notACount":
      return "the total is negative, not whole or not written in digits";
    case "otherSize":
      return `this should be for N=${cause.n}, but no board has that size`;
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

/** The message of the error that `parse` throws. */
export const messageOf = ({ line, cause }: ParseError) =>
  (line ? `line ${line}: ` : "") + causeOf(cause);
