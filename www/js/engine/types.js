/** @typedef {[row: number, col: number]} Square */
/** @typedef {number[]} Solution `solution[row] = col` */
/** @typedef {import("../../../build/n_queens.js").Step} Step */
/** @typedef {import("../../../build/n_queens.js").State} State */
/** @typedef {import("../../../build/n_queens.js").Survey} Survey */
/** @typedef {import("../../../build/n_queens.js").Found} Found */
/** @typedef {import("../../../build/n_queens.js").TreeNode} TreeNode */
/** @typedef {import("../../../build/n_queens.js").Member} Member */

/**
 * A search's state together with what its strategy knows.
 * @typedef {State & import("../../../build/n_queens.js").Insight} Moment
 */

/**
 * @typedef {object} Constraints
 * @property {readonly (readonly number[])[]} [queens] squares that must hold a queen
 * @property {readonly (readonly number[])[]} [blocked] squares that must not
 */

export {};
