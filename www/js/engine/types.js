// The shapes that cross from Rust, where src/wasm writes them.

/** @typedef {[row: number, col: number]} Square */
/** @typedef {number[]} Solution `solution[row] = col` */
/** @typedef {"row" | "column" | "diagonal" | "antidiagonal"} Line */

/**
 * The attacker of a rejected square. Exhaustive search also rejects a safe square when two other
 * queens clash; `target` is then the second of them.
 * @typedef {{ row: number, col: number, line: Line, target?: { row: number, col: number } }} Attacker
 */

/**
 * @typedef {{ index: number, kind: "place" | "remove", row: number, col: number }
 *   | { index: number, kind: "reject", row: number, col: number, conflict: Attacker }
 *   | { index: number, kind: "move", row: number, col: number, from: number }
 *   | { index: number, kind: "solution", solution: Solution }} Step
 */

/**
 * @typedef {object} State
 * @property {number} n
 * @property {number} index how many steps have been taken
 * @property {Step | null} step the last of them
 * @property {Square[]} queens
 * @property {number} tried
 * @property {number} placed
 * @property {number} solutions
 * @property {boolean} done
 */

/**
 * @typedef {object} Insight
 * @property {Square[]} path
 * @property {number | null} row
 * @property {(number | null)[]} free
 * @property {{ reason: "solved" | "deadEnd" | "explored", row: number } | null} retreat
 * @property {number[] | null} masks
 * @property {number[] | null} attacks
 * @property {boolean} random
 */

/** @typedef {State & Insight} Moment */

/**
 * @typedef {object} Survey
 * @property {number} steps
 * @property {number} tried
 * @property {number} solutions
 * @property {number} listed
 * @property {number | null} firstSolution
 * @property {boolean} complete
 */

/**
 * @typedef {object} TreeNode
 * @property {number | null} parent
 * @property {number} depth
 * @property {number} row
 * @property {number} col
 * @property {number | null} index
 * @property {"ahead" | "pruned" | "open" | "deadEnd" | "fruitful" | "solution"} outcome
 * @property {boolean} onPath
 * @property {number} tried
 * @property {number} solutions
 */

/** @typedef {"list" | "digits" | "pairs" | "grid" | "matrix" | "leetcode" | "chess" | "fen"} Notation */
/** @typedef {{ n: number, queens: Square[], blocked: Square[] }} Board */
/** @typedef {{ a: Square, b: Square, line: Line }} Conflict */

/**
 * @typedef {object} Unreadable
 * @property {"tooLong" | "noBoard" | "ambiguousBase" | "ambiguousSize" | "unclosed" | "offBoard" | "ragged" | "length" | "rowCount"} cause
 * @property {number} line from 1; 0 for the text as a whole
 * @property {number[]} numbers the board's size, then the cause's own
 */

/** @typedef {{ index: number, solution: Solution }} Found */
/** @typedef {{ mirrored: boolean, turns: number, solution: Solution }} Member */

/**
 * @typedef {object} Constraints
 * @property {readonly (readonly number[])[]} [queens] squares that must hold a queen
 * @property {readonly (readonly number[])[]} [blocked] squares that must not
 */

export {};
