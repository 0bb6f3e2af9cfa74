// What the page and the editor tell each other about programs in links. The editor comes later than
// the page, so they meet here.

export const sharing: {
  /** The packed program in the address, until the reader edits it or turns to another. */
  link: string | null;
  /** Opens Share for the program in the editor, while there is an editor on show. */
  share?: () => void;
} = { link: null };
