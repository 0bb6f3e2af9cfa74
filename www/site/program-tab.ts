import { Part } from "../engine/parts.ts";
import type { ProgramTab } from "../modes/check/pane.ts";

import { fetchDownloadsList } from "./downloads.ts";
import { sharing } from "./sharing.ts";

/** Write opens on the editor, unless its address says otherwise. */
export const programTab: ProgramTab = {
  part: new Part(() => import("./write/pane.tsx")),
  // If the list cannot be fetched, the part's own failure says more, and can be retried.
  isOffered: () => fetchDownloadsList().then(Boolean, () => true),
  isOpen: true,
};

const HASH = "#program";

/** What the address of a view ends with. */
export const hashOf = ({ mode }: Record<string, string>) =>
  mode === "check" && programTab.isOpen
    ? HASH + (sharing.link === null ? "" : `=${sharing.link}`)
    : "";

/** @param view the one in the address */
export function followHash({ mode }: Record<string, string>) {
  if (mode?.trim().toLowerCase() !== "check") return;
  const hasProgram = location.hash.startsWith(`${HASH}=`);
  sharing.link = hasProgram ? location.hash.slice(HASH.length + 1) : null;
  programTab.isOpen = hasProgram || location.hash === HASH;
}
