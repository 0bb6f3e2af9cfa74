import backtrackingC from "./programs/backtracking/c.txt";
import backtrackingCpp from "./programs/backtracking/cpp.txt";
import backtrackingJava from "./programs/backtracking/java.txt";
import backtrackingJavascript from "./programs/backtracking/javascript.txt";
import backtrackingPython from "./programs/backtracking/python.txt";
import backtrackingRust from "./programs/backtracking/rust.txt";
import bitmaskC from "./programs/bitmask/c.txt";
import bitmaskCpp from "./programs/bitmask/cpp.txt";
import bitmaskJava from "./programs/bitmask/java.txt";
import bitmaskJavascript from "./programs/bitmask/javascript.txt";
import bitmaskPython from "./programs/bitmask/python.txt";
import bitmaskRust from "./programs/bitmask/rust.txt";
import flagsC from "./programs/flags/c.txt";
import flagsCpp from "./programs/flags/cpp.txt";
import flagsJava from "./programs/flags/java.txt";
import flagsJavascript from "./programs/flags/javascript.txt";
import flagsPython from "./programs/flags/python.txt";
import flagsRust from "./programs/flags/rust.txt";

export const LANGUAGES = {
  c: "C",
  cpp: "C++",
  java: "Java",
  python: "Python",
  javascript: "JavaScript",
  rust: "Rust",
};

/** The strategies that have real programs beside their pseudocode. */
export const PROGRAMS: Record<string, Record<keyof typeof LANGUAGES, string>> = {
  backtracking: {
    c: backtrackingC,
    cpp: backtrackingCpp,
    java: backtrackingJava,
    python: backtrackingPython,
    javascript: backtrackingJavascript,
    rust: backtrackingRust,
  },
  flags: {
    c: flagsC,
    cpp: flagsCpp,
    java: flagsJava,
    python: flagsPython,
    javascript: flagsJavascript,
    rust: flagsRust,
  },
  bitmask: {
    c: bitmaskC,
    cpp: bitmaskCpp,
    java: bitmaskJava,
    python: bitmaskPython,
    javascript: bitmaskJavascript,
    rust: bitmaskRust,
  },
};
