import { useState } from "preact/hooks";
import { writeSolution } from "../engine/modules/solve.ts";
import type { Solution } from "../engine/types.ts";
import { useElement } from "../ui/context.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { Menu } from "../ui/fields.tsx";
import { addStyles } from "../ui/styles.ts";
import css from "./copier.css";
import { words } from "./notation-words.ts";

addStyles(css);

interface Props {
  solution: Solution | undefined;
  base: number;
  by: "row" | "column";
}

/** Copies a solution as it is shown, in the notation of the reader's choice. */
export function SolutionCopier({ solution, base, by }: Props) {
  const say = words(useElement().lang);
  const [wanted, choose] = useState("list");
  if (!solution) return null;
  const texts = writeSolution(solution, base, by === "column");
  const chosen = texts.find(({ notation }) => notation === wanted) ?? texts[0];
  const options = texts.map(({ notation }) => [notation, say.notations[notation]] as const);
  return (
    <div class="copier">
      <Menu label={say.copyAs} value={chosen.notation} options={options} onChoose={choose} />
      <CopyButton text={chosen.text} />
    </div>
  );
}
