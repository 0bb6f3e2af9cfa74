// The arrays of a running program, by the address at which each begins. A pointer into the middle of
// one is not found, and so not checked.

/** The size that the program gives for an array that it knows only by a pointer. */
export const UNKNOWN = -1;

/** `id` is that of the variable, for an array that is one. */
type Block = { bytes: number; id?: number };

export class Arrays {
  /** Nothing may be reached through a null pointer, though WebAssembly would allow it. */
  #blocks = new Map<number, Block>([[0, { bytes: 0 }]]);
  #locals: number[] = [];
  /** How many local arrays there were as each call began. */
  #frames: number[] = [];

  at(start: number) {
    return this.#blocks.get(start);
  }

  declare(start: number, block: Block) {
    if (this.#frames.length > 0 && !this.#blocks.has(start)) this.#locals.push(start);
    this.#blocks.set(start, block);
  }

  allocate(start: number, bytes: number) {
    this.#blocks.set(start, { bytes });
  }

  free(start: number) {
    if (start !== 0) this.#blocks.delete(start);
  }

  enter() {
    this.#frames.push(this.#locals.length);
  }

  leave() {
    const kept = this.#frames.pop() ?? 0;
    while (this.#locals.length > kept) this.#blocks.delete(this.#locals.pop() as number);
  }
}
