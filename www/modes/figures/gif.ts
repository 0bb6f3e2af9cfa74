import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** Enough for flat colours and their smoothed edges. One more entry marks an unchanged pixel. */
const COLOURS = 31;
const COLOUR_BITS = 5;
/** Each frame is drawn over the one before. */
const KEEP_PREVIOUS = 1;

/** An animated GIF that loops, and stores only what changes from frame to frame. */
export class Gif {
  #encoder = GIFEncoder();
  #previous = new Uint32Array();

  add({ data, width, height }: ImageData, millis: number) {
    const pixels = new Uint32Array(data.buffer);
    const previous = this.#previous;
    const changed = new Uint8Array(pixels.filter((pixel, i) => pixel !== previous[i]).buffer);
    const palette = changed.length > 0 ? quantize(changed, COLOURS) : [];
    const colours = applyPalette(changed, palette);
    const indices = new Uint8Array(pixels.length).fill(palette.length);
    let next = 0;
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] !== previous[i]) indices[i] = colours[next++];
      // An unchanged pixel may as well continue a run of its colour, which compresses better.
      else if (pixels[i] === pixels[i - 1]) indices[i] = indices[i - 1];
    }
    this.#encoder.writeFrame(indices, width, height, {
      palette: [...palette, [0, 0, 0]],
      colorDepth: COLOUR_BITS,
      transparent: true,
      transparentIndex: palette.length,
      dispose: KEEP_PREVIOUS,
      delay: millis,
    });
    this.#previous = pixels;
  }

  blob() {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: "image/gif" });
  }
}
