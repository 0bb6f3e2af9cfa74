// Turns a program into WebAssembly.

import {
  compileCommand,
  type Dialect,
  linkCommand,
  PRECOMPILED,
  PROGRAM,
} from "../../clang/commands.ts";
import { withSentFiles } from "../sent-files.ts";

type Files = Record<string, unknown>;

/** The script before this one defines it. */
declare const clang: {
  runLLVM: (command: string[] | null, files: Files, options: object) => Promise<Files>;
};

/** Enough for a constant at every size. */
const PROGRAMS_KEPT = 12;
const LONGEST_DIAGNOSTICS = 100_000;

export async function startCompiler(files: Record<string, Blob>) {
  await withSentFiles(files, () => clang.runLLVM(null, {}, { fetchProgress() {} }));
  const bytesOf = async (name: string) => new Uint8Array(await files[name].arrayBuffer());
  const include = JSON.parse(await files["headers.json"].text());
  const runtime = await bytesOf("runtime.o");
  const header = files[PRECOMPILED] && (await bytesOf(PRECOMPILED));

  /** Gives the program, or else what the compiler or the linker has printed. */
  async function build(code: string, dialect: Dialect) {
    const lines: string[] = [];
    const options = { decodeASCII: false, printLine: (line: string) => lines.push(line) };
    const sources = {
      [PROGRAM]: code,
      include,
      ...(dialect === "cpp" && { [PRECOMPILED]: header }),
    };
    try {
      const pieces: Uint8Array<ArrayBuffer>[] = [];
      const stdout = (bytes: Uint8Array | null) => bytes && pieces.push(bytes.slice());
      await clang.runLLVM(compileCommand(dialect), sources, { ...options, stdout });
      const object = new Uint8Array(await new Blob(pieces).arrayBuffer());
      const objects = { "program.o": object, "runtime.o": runtime };
      const linked = await clang.runLLVM(linkCommand(dialect), objects, options);
      return await WebAssembly.compile(linked["program.wasm"] as Uint8Array<ArrayBuffer>);
    } catch (error) {
      return lines.join("\n").slice(0, LONGEST_DIAGNOSTICS) || `error: ${error}`;
    }
  }

  const built = new Map<string, WebAssembly.Module | string>();
  return async (code: string, dialect: Dialect) => {
    const key = dialect + code;
    const program = built.get(key) ?? (await build(code, dialect));
    built.delete(key);
    built.set(key, program);
    if (built.size > PROGRAMS_KEPT) built.delete([...built.keys()][0]);
    return program;
  };
}
