// The types that the layers above use. Those that cross from Rust are generated from it.

/** @import * as Rust from "../../build/all/bindings.js" */

/** @typedef {Rust.Square} Square */
/** @typedef {Rust.Line} Line */
/** @typedef {Rust.Conflict} Conflict */
/** @typedef {Rust.Step} Step */
/** @typedef {Rust.State} State */
/** @typedef {Rust.Summary} Summary */
/** @typedef {Rust.Node} TreeNode */
/** @typedef {Rust.ListedSolution} ListedSolution */
/** @typedef {Rust.Pose} Pose */
/** @typedef {Rust.Notation} Notation */
/** @typedef {Rust.ParseError} ParseError */

/** @typedef {number[]} Solution `solution[row] = col` */
/** @typedef {Omit<Rust.Board, "line">} Board */
/** @typedef {Rust.State & Rust.Details} Moment */

/**
 * @typedef {object} Constraints
 * @property {readonly (readonly number[])[]} [queens] squares that must hold a queen
 * @property {readonly (readonly number[])[]} [blocked] squares that must not
 */

export {};
