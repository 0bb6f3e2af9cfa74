import { words as notationWords } from "../../board/notation-words.ts";
import { fromTheStart, nextSeed } from "../../element/view.ts";
import { Part } from "../../engine/parts.ts";
import { capabilitiesOf } from "../../engine/search.ts";
import { picksFromFreeSquares } from "../../player/picture.ts";
import type { Player } from "../../player/player.ts";
import { PlayerSettings } from "../../player/settings.tsx";
import { words } from "../../player/settings-words.ts";
import { strategyOptions } from "../../player/strategy-picker.tsx";
import { words as searchWords } from "../../player/words.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox, Choice, entriesOf } from "../../ui/fields.tsx";
import { Late } from "../../ui/late.tsx";
import type { Host } from "./index.ts";

/** It brings the module that writes the notations, which the rest of the menu need not wait for. */
const copier = new Part(() => import("../../board/copier.tsx"));

/** What Watch adds to the Settings menu. */
export function WatchSettings({ host, player }: { host: Host; player: Player }) {
  const { view, lang, set } = host;
  const say = words(lang);
  const { from, by } = notationWords(lang);
  const { isSeeded, hasTree } = capabilitiesOf(view.strategy);
  const { step } = player.track.moment;
  return (
    <PlayerSettings host={host} player={player} hasJumps>
      <Choice
        label={searchWords(lang).strategy}
        value={view.strategy}
        options={strategyOptions(lang)}
        onChoose={(strategy) => set({ ...fromTheStart(), strategy })}
      />
      <Choice
        label={say.labels}
        value={view.base}
        options={[0, 1].map((base) => [base, from(base)] as const)}
        onChoose={(base) => set({ base })}
      />
      <Choice
        label={say.direction}
        value={view.by}
        options={entriesOf(by)}
        onChoose={(by) => set({ by })}
      />
      {hasTree && !picksFromFreeSquares(view.strategy) && (
        <Checkbox label={say.dots} isOn={view.dots} onSet={(dots) => set({ dots })} />
      )}
      {isSeeded && <Button label={say.reseed} onPress={() => set(nextSeed(view))} />}
      {step?.kind === "solution" && !player.busy && (
        <Late part={copier}>
          {({ SolutionCopier }) => (
            <SolutionCopier solution={step.solution} base={view.base} by={view.by} />
          )}
        </Late>
      )}
    </PlayerSettings>
  );
}
