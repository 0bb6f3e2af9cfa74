// The command lines of the compiler. The build and the worker must agree on them, or the
// precompiled header is refused. They leave out clang's driver, which would double the processes.

import { LIMITS } from "../limits.ts";

export type Dialect = "c" | "cpp";

/** The name of the learner's file, as the compiler's messages give it. */
export const PROGRAM = "program";
export const PRECOMPILED = "library.pch";

const LIBRARIES = "/usr/lib/wasm32-wasip1";
const STACK_BYTES = 16 * 2 ** 20;
const WRAPPED = ["malloc", "calloc", "realloc", "free", "scanf", "fopen", "freopen"];

const system = (...folders: string[]) => folders.flatMap((it) => ["-internal-isystem", it]);

const DIALECTS = {
  c: ["-x", "c", "-std=gnu17"],
  cpp: [
    ...["-x", "c++", "-std=gnu++23", "-fno-strict-return", "-mconstructor-aliases"],
    ...["-fexceptions", "-fcxx-exceptions", "-fignore-exceptions"],
    ...system("/usr/include/wasm32-wasip1/c++/v1", "/usr/include/c++/v1"),
  ],
};

/** Some warnings stop clang though they do not stop GCC, such as that of an implicit `int`. */
export const clang = (dialect: Dialect, ...more: string[]) => [
  ...["clang", "-cc1", "-triple", "wasm32-unknown-wasip1", "-mrelocation-model", "static"],
  ...["-disable-free", "-fgnuc-version=4.2.1", "-fwrapv", "-Wno-everything"],
  ...["-fno-caret-diagnostics", "-ferror-limit", "50", "-resource-dir", "/usr"],
  ...DIALECTS[dialect],
  ...system("/usr/include", "/usr/include/wasm32-wasip1", "/include"),
  ...more,
];

/** The object goes to standard output, since the library copies a whole file at each write to it. */
export const compileCommand = (dialect: Dialect) => [
  ...clang(dialect, "-emit-obj", "-include", "queens.h", PROGRAM, "-o", "-"),
  ...(dialect === "cpp" ? ["-include-pch", PRECOMPILED] : []),
];

export const linkCommand = (dialect: Dialect) => [
  ...["wasm-ld", `-L${LIBRARIES}`, `${LIBRARIES}/crt1-command.o`, "program.o", "runtime.o"],
  ...(dialect === "cpp" ? ["-lc++", "-lc++abi"] : []),
  ...["-lc-printscan-long-double", "-lc", "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"],
  ...WRAPPED.map((name) => `--wrap=${name}`),
  // With the stack at the lowest addresses, running out of it is a trap and spoils no variable.
  ...["--stack-first", "-z", `stack-size=${STACK_BYTES}`, "--strip-all"],
  ...[`--max-memory=${LIMITS.memoryMegabytes * 2 ** 20}`, "-o", "program.wasm"],
];
