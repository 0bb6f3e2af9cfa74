// The types that the layers above use. Those that cross from Rust are generated from it.

import type * as Rust from "../../build/all/bindings.js";

export type Square = Rust.Square;
export type Line = Rust.Line;
export type Conflict = Rust.Conflict;
export type Step = Rust.Step;
export type State = Rust.State;
export type Summary = Rust.Summary;
export type TreeNode = Rust.Node;
export type ListedSolution = Rust.ListedSolution;
export type Pose = Rust.Pose;
export type Notation = Rust.Notation;
export type ParseError = Rust.ParseError;

/** `solution[row] = col`. */
export type Solution = number[];
export type Board = Rust.ParsedBoard;
export type Moment = Rust.State & Rust.Details;

export type Constraints = Rust.Constraints;
