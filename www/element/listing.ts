// An author's own code is a `<pre>` in the element, or else a code block right after or before it.

/** A highlighter that numbers the lines in a `<pre>` of their own puts that one first. */
const codeIn = (node: Element) =>
  node.matches("pre:not(:has(pre))") ? node : [...node.querySelectorAll("pre")].at(-1);

function blockBeside(element: Element, side: "nextElementSibling" | "previousElementSibling") {
  // Markdown wraps a tag on one line in a paragraph.
  const block = element[side] ?? element.closest("p")?.[side];
  const isProse = block?.matches("p, n-queens, :has(p, n-queens)");
  return block && !isProse && codeIn(block) ? block : null;
}

export function findListing(element: Element) {
  const block = codeIn(element)
    ? null
    : (blockBeside(element, "nextElementSibling") ??
      blockBeside(element, "previousElementSibling"));
  return { pre: codeIn(block ?? element), block: block as HTMLElement | null };
}
