/** @import { Square } from "../engine/types.js" */
/** @import { Tone } from "../ui/palette.js" */

/**
 * A queen as it is drawn. It may be between squares, and `presence` below 1 lifts and fades it.
 * @typedef {{ row: number, col: number, presence: number, tone?: Tone }} Sprite
 */

/**
 * Everything that a board shows, with no pixels in it.
 * @typedef {object} Picture
 * @property {number} n
 * @property {number} base
 * @property {"row" | "column"} by
 * @property {Sprite[]} queens
 * @property {Square[]} [blocked]
 * @property {Square[]} [free]
 * @property {Square[]} [shaded] under attack
 * @property {number[]} [deadRows]
 * @property {{ square: Square, tone: Tone }} [ring]
 * @property {Square} [refused]
 * @property {[Square, Square][]} [links] from attacker to target
 * @property {{ square: Square, text: string, tone: Tone }[]} [notes]
 * @property {boolean} [solved]
 * @property {number | null} [row] the row being worked on
 * @property {(number | null)[]} [array]
 * @property {string} [arrayName]
 * @property {{ label: string, counts: (number | null)[] }} [choices]
 * @property {number[][]} [flags] those that are set, for the columns and the two kinds of diagonal
 * @property {{ bits: number[], shift: number }} [masks] `shift` is how far the diagonals have yet to slide
 */

/** @param {Square[]} squares @returns {Sprite[]} */
export const spritesOf = (squares) => squares.map(([row, col]) => ({ row, col, presence: 1 }));
