// The menus and the counters under the board.

import { words as boardWords } from "../../board/words.ts";
import { fromTheStart, nextSeed } from "../../element/view.ts";
import { capabilitiesOf } from "../../engine/search.ts";
import { StrategyPicker } from "../../player/strategy-picker.tsx";
import { words as searchWords } from "../../player/words.ts";
import { Button } from "../../ui/button.tsx";
import { entriesOf, Menu } from "../../ui/fields.tsx";

import type { Host } from "./index.ts";
import { words } from "./words.ts";

/** The strategy, and how the board is labelled. */
export function options({ view, lang, set }: Host) {
  const say = words(lang);
  const { from, by } = boardWords(lang);
  const bases = [0, 1].map((base) => [base, from(base)] as const);
  return (
    <div class="options">
      <StrategyPicker
        label={searchWords(lang).strategy}
        value={view.strategy}
        onChoose={(strategy) => set({ ...fromTheStart(), strategy })}
      />
      <Menu
        label={say.labels}
        value={view.base}
        options={bases}
        onChoose={(base) => set({ base })}
      />
      <Menu
        label={say.direction}
        value={view.by}
        options={entriesOf(by)}
        onChoose={(by) => set({ by })}
      />
      {capabilitiesOf(view.strategy).isSeeded && (
        <Button label={say.reseed} onPress={() => set(nextSeed(view))} />
      )}
    </div>
  );
}
