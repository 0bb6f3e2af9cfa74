// Flat colours need no general quantiser, which is most of a GIF library's weight.

/** The palette's last entry marks a pixel that is the same as in the frame before. */
const UNCHANGED = 255;
const NEAR = { area: 8, edge: 60 };
const CLEAR = 256;
const MAX_CODES = 4096;

/** @param {number} number */
const word = (number) => [number & 255, number >> 8];
/** @param {string} text */
const ascii = (text) => [...text].map((character) => character.charCodeAt(0));

/** GIF's LZW, in its blocks of up to 255 bytes. @param {Uint8Array} pixels */
function compress(pixels) {
  /** @type {number[]} */
  const bytes = [];
  const codes = new Map();
  let pending = 0;
  let pendingBits = 0;
  const put = (/** @type {number} */ code) => {
    pending |= code << pendingBits;
    // Just wide enough for the newest code.
    for (
      pendingBits += 32 - Math.clz32(CLEAR + 1 + codes.size);
      pendingBits >= 8;
      pendingBits -= 8
    ) {
      bytes.push(pending & 255);
      pending >>= 8;
    }
  };
  put(CLEAR);
  let run = pixels[0];
  for (let i = 1; i <= pixels.length; i++) {
    // Past the last pixel the key is NaN, which ends the last run.
    const key = run * 256 + pixels[i];
    if (codes.has(key)) {
      run = codes.get(key);
      continue;
    }
    put(run);
    run = pixels[i];
    if (CLEAR + 2 + codes.size < MAX_CODES) codes.set(key, CLEAR + 2 + codes.size);
    else {
      put(CLEAR);
      codes.clear();
    }
  }
  put(CLEAR + 1);
  bytes.push(pending);
  const blocks = [8];
  for (let i = 0; i < bytes.length; i += 255)
    blocks.push(Math.min(255, bytes.length - i), ...bytes.slice(i, i + 255));
  return [...blocks, 0];
}

/** An animated GIF that loops, and stores only what changes from frame to frame. */
export class Gif {
  /** @type {number[][]} */
  #palette = [];
  /** @type {Map<number, number>} */
  #indices = new Map();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #frames = [];
  #previous = new Uint32Array();
  /** @type {number[]} */
  #size = [];

  /** The colour of an area is kept as it is; that of an edge takes any that is near. @param {number} pixel @param {boolean} isArea */
  #indexOf(pixel, isArea) {
    const key = isArea ? pixel : -pixel;
    let index = this.#indices.get(pixel) ?? this.#indices.get(key);
    if (index !== undefined) return index;
    const palette = this.#palette;
    const colour = [0, 8, 16].map((shift) => (pixel >> shift) & 255);
    const distances = palette.map((entry) =>
      entry.reduce((sum, part, i) => sum + Math.abs(part - colour[i]), 0),
    );
    const nearest = Math.min(...distances);
    const isNew = nearest > (isArea ? NEAR.area : NEAR.edge) && palette.length < UNCHANGED;
    index = isNew ? palette.push(colour) - 1 : distances.indexOf(nearest);
    this.#indices.set(key, index);
    return index;
  }

  /** @param {ImageData} image @param {number} millis */
  add({ data, width, height }, millis) {
    const pixels = new Uint32Array(data.buffer);
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] !== this.#previous[i])
        indices[i] = this.#indexOf(
          pixels[i],
          pixels[i] === pixels[i + 4] && pixels[i] === pixels[i + 2],
        );
      // An unchanged pixel may as well continue a run of its colour, which compresses better.
      else if (pixels[i] === pixels[i - 1]) indices[i] = indices[i - 1];
    }
    this.#previous = pixels;
    this.#size = [...word(width), ...word(height)];
    const timing = [0x21, 0xf9, 4, 5, ...word(Math.round(millis / 10)), UNCHANGED, 0];
    this.#frames.push(
      new Uint8Array([...timing, 0x2c, 0, 0, 0, 0, ...this.#size, 0, ...compress(indices)]),
    );
  }

  blob() {
    const palette = Object.assign(Array(768).fill(0), this.#palette.flat());
    const looping = [0x21, 0xff, 11, ...ascii("NETSCAPE2.0"), 3, 1, 0, 0, 0];
    const header = new Uint8Array([
      ...ascii("GIF89a"),
      ...this.#size,
      0xf7,
      0,
      0,
      ...palette,
      ...looping,
    ]);
    return new Blob([header, ...this.#frames, ";"], { type: "image/gif" });
  }
}
