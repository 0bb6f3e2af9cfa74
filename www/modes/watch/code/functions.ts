// Finds the functions of a listing in any language, by their headers and their indentation.

const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
/** A name with its parameters, after any types and keywords; or one that is given an arrow function. */
const HEADER = new RegExp(
  String.raw`^\s*(?:[\w<>\[\]*&:,]+\s+)*[*&]*(${NAME})\s*(?:=\s*(?:function\s*)?)?\(.*[),]\s*(?:->.*|=>.*|:.*|\{.*|const\b.*|\/[/*].*)?$`,
  "u",
);
const STATEMENT = /^\s*\}?\s*(?:if|elif|else|for|while|switch|return|do)\b/i;

function indentOf(line: string) {
  const [indent] = line.match(/^\s*/) ?? [""];
  return [...indent].reduce(
    (width, space) => (space === "\t" ? width + 4 - (width % 4) : width + 1),
    0,
  );
}

/** The name of the function that a line is in. */
export function functionAt(lines: string[], place: number | undefined) {
  if (place === undefined) return undefined;
  let indent = indentOf(lines[place]);
  for (let above = place - 1; above >= 0; above--) {
    const line = lines[above];
    // A brace on a line of its own is level with its header, and a comment may stand anywhere.
    if (!/^\s*[^\s{/#*]/.test(line) || indentOf(line) >= indent) continue;
    const name = !STATEMENT.test(line) && line.match(HEADER)?.[1];
    if (name) return name;
    // One line of a body may be indented less than it should be.
    if (indentOf(line) > 0 || !/[;}]\s*$/.test(line) || /^\}/.test(line)) indent = indentOf(line);
  }
  return undefined;
}

/** Whether a listing uses a name, outside its comments and strings. */
export const hasName = (lines: string[], name: string) =>
  lines.some((line) =>
    line
      .replace(/"[^"]*"|\/\/.*|\/\*.*|# .*/g, "")
      .split(/[^\p{L}\d_$]+/u)
      .includes(name.replace(/.*(\.|->)/, "")),
  );
