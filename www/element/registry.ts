// Modes join here, and nothing else knows their names.

import { Part } from "../engine/parts.ts";
import type { Attributes } from "./attributes.ts";
import type { Controller } from "./controller.ts";
import type { Layout } from "./frame.tsx";
import type { Host, MakeFigure, Mode } from "./mode.ts";
import type { Values, View } from "./view.ts";

/** What must be known of a mode before its code is fetched. */
export interface ModeDefinition<Own extends Attributes = Attributes> {
  /** The value of `mode` that picks it, and the class of its frame. */
  name: string;

  importMode: () => Promise<{ default: new (host: Host<Values<Own>>) => Mode }>;
  /** More code that a view needs. */
  partsFor?: (view: View) => Part<unknown>[];
  /** Its own. */
  attributes?: Own;
  /**
   * The values of `panels` that it shows, with "side" for a side panel that any tab's name turns
   * on.
   */
  panels: readonly string[];
  /** Of controls, if more than one. */
  rows?: number;
  /** Where a view's frame is not the usual one. */
  layout?: (view: View & Values<Own>, element: Element) => Partial<Layout>;
  /** It has a timeline, which `at` and `range` refer to. */
  hasSteps?: boolean;
  /** Its figures can show a range of steps, or the tree. */
  hasStepFigures?: boolean;
  /** `autoplay` starts something in it. */
  autoplays?: boolean;
  /** The reader sets `queens` and `blocked` in it. */
  editsPosition?: boolean;
  /** `n` means nothing to it. */
  ignoresSize?: boolean;
  /** It stands in for every other mode at these sizes. */
  takesSize?: (n: number) => boolean;
}

/** The element knows no mode's own attributes by name. It reads them all, and hands them on. */
export interface RegisteredMode extends Omit<ModeDefinition, "importMode" | "layout"> {
  layout?: (view: View, element: Element) => Partial<Layout>;
  part: Part<{ default: new (host: Host) => Mode }>;
}

/** The first is the default. */
export const modes: RegisteredMode[] = [];

export function registerMode<Own extends Attributes = Record<never, never>>(
  definition: ModeDefinition<Own>,
) {
  modes.push({ ...definition, part: new Part(definition.importMode) } as unknown as RegisteredMode);
}

/** The mode that shows a view. */
export function modeFor({ mode, n }: { mode?: string | null; n: number }) {
  const picked = modes.find(({ name }) => name === mode) ?? modes[0];
  return (!picked.ignoresSize && modes.find(({ takesSize }) => takesSize?.(n))) || picked;
}

/** The code that makes figures. */
export const figures: { part?: Part<{ default: MakeFigure }> } = {};

/**
 * What "Try again" does besides asking for the parts anew, in a build that fetches them. It gives
 * the controller of a newer build, if the site has one.
 */
export const recovery: { retry?: () => Promise<typeof Controller | undefined> } = {};

export function registerFigures(importer: () => Promise<{ default: MakeFigure }>) {
  figures.part = new Part(importer);
}
