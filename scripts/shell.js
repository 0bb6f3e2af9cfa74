import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const WINDOWS = process.platform === "win32";

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Where `program` is on PATH. @param {string} program */
export function which(program) {
  const names = WINDOWS ? [".exe", ".cmd", ".bat"].map((ending) => program + ending) : [program];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

/** @param {...string} folders */
export function putFirstOnPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/** @param {string} program @param {string[]} args @param {"inherit" | "pipe"} stdio */
function spawn(program, args, stdio) {
  const path = which(program) ?? program;
  // Windows runs batch files only through a shell, which then needs its words quoted.
  const shell = /\.(cmd|bat)$/.test(path);
  const quote = (/** @type {string} */ word) => (shell ? `"${word}"` : word);
  const options = { cwd: ROOT, stdio, shell, maxBuffer: Infinity };
  return spawnSync(quote(path), args.map(quote), { ...options, encoding: "utf8" });
}

/** What a command prints, or null if it is missing or fails. @param {string} program @param {...string} args */
export function output(program, ...args) {
  const result = spawn(program, args, "pipe");
  return result.status === 0 ? result.stdout.trim() : null;
}

/** Runs a command in sight, and says whether it worked. @param {string} program @param {...string} args */
export const succeeds = (program, ...args) => spawn(program, args, "inherit").status === 0;

/** Runs a command in sight, and stops the script if it fails. @param {string} program @param {...string} args */
export function run(program, ...args) {
  const result = spawn(program, args, "inherit");
  if (result.status !== 0) fail(`Failed: ${program} ${args.join(" ")}\n${result.error ?? ""}`);
}
