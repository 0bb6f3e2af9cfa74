/** A longer piece would hold the page while it is read and decoded. */
const PIECE_BYTES = 2 ** 18;

/** @param {Blob} file @param {number} from @param {number} to */
const bytesOf = async (file, from, to) => new Uint8Array(await file.slice(from, to).arrayBuffer());

/** @param {Blob} file @param {string} encoding */
async function decodeAs(file, encoding, fatal = false) {
  const decoder = new TextDecoder(encoding, { fatal });
  const pieces = [];
  for (let from = 0; from < file.size; from += PIECE_BYTES) {
    const to = from + PIECE_BYTES;
    pieces.push(decoder.decode(await bytesOf(file, from, to), { stream: to < file.size }));
  }
  return pieces;
}

/** A file's text, in pieces: UTF-16 as Windows saves it, else UTF-8, else the Korean code page. @param {Blob} file */
export async function decode(file) {
  const [first, second] = await bytesOf(file, 0, 2);
  if (first === 0xff || second === 0) return decodeAs(file, "utf-16le");
  if (first === 0xfe || first === 0) return decodeAs(file, "utf-16be");
  return decodeAs(file, "utf-8", true).catch(() => decodeAs(file, "euc-kr"));
}
