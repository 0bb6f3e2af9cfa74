// The program that the code panel shows, and the lines of it that a moment lights.

import { findListing } from "../../../element/listing.ts";
import type { Moment } from "../../../engine/types.ts";
import type { Host } from "../index.ts";
import { coloured } from "./colours.tsx";
import { litTags, parseListing, statementAt, testIn } from "./listing.ts";
import { readNames, readOwnListing, rolesAt, scopeOf } from "./own-listing.ts";
import { PROGRAMS } from "./programs.ts";
import { pseudocode } from "./pseudocode.ts";

export type Program = ReturnType<typeof read>;

/** The author's listing if there is one, and else ours. */
function read({ view, lang, element }: Host) {
  const { pre, block } = findListing(element);
  const own = view.lines === null ? null : readOwnListing(pre, view.lines, lang);
  const { names, problems } = readNames(view.names, lang);
  const language = view.strategy in PROGRAMS ? view.code : "pseudocode";
  const source =
    language === "pseudocode" ? pseudocode(lang)[view.strategy] : PROGRAMS[view.strategy][language];
  const isOwn = !!own?.lines;
  const lines = own?.lines ?? parseListing(source, view.n, view.by);
  return {
    lines,
    isOwn,
    language,
    ...scopeOf(isOwn ? lines : [], names),
    choosesFirst: view.order === "choose-first",
    test: isOwn ? [] : testIn(lines),
    /** The page's code block that the listing was taken from, if that is outside the element. */
    block: isOwn ? block : null,
    runs: coloured(lines, isOwn ? "own" : language),
    problems: [...(own?.problems ?? []), ...problems],
  };
}

/** Any change to the element makes a new view, so what is read for one view stays right. */
const programs = new WeakMap<Host["view"], Program>();

export function programOf(host: Host) {
  const program = programs.get(host.view) ?? read(host);
  programs.set(host.view, program);
  return program;
}

/** With the attributes that describe an author's listing. */
export const problemsOf = (host: Host) =>
  (host.view.lines ?? host.view.names) === null ? [] : programOf(host).problems;

/** The places of the lines that are lit and that were passed, and the clauses that have failed. */
export function lightsAt(moment: Moment, { isOwn, lines, choosesFirst }: Program) {
  const roles = isOwn ? rolesAt(moment, lines, choosesFirst) : { lit: litTags(moment), passed: [] };
  const placesOf = (wanted: string[]) =>
    lines.flatMap(({ tags }, place) => (tags.some((tag) => wanted.includes(tag)) ? place : []));
  const tagged = placesOf(roles.lit);
  const conflict =
    moment.step?.kind === "reject" && tagged.length > 0 ? moment.conflicts[0] : undefined;
  return {
    // An author says which lines are lit, one by one.
    lit: isOwn ? tagged : tagged.flatMap((place) => statementAt(lines, place)),
    passed: placesOf(roles.passed),
    conflict,
    failed: lines.flatMap(({ pieces }) =>
      pieces.filter(({ refuses }) => conflict && refuses?.includes(conflict.line)),
    ),
  };
}
