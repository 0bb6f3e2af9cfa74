import { TABS } from "../../element/view.ts";
import type { SearchTrack } from "../../engine/track.ts";
import type { Player } from "../../player/player.ts";
import { classes } from "../../ui/classes.ts";
import { Late } from "../../ui/late.tsx";
import { useSize } from "../../ui/size.ts";
import { Tabs } from "../../ui/tabs.tsx";
import type { Host } from "./index.ts";
import { OutputPanel } from "./output.tsx";
import { Stats } from "./stats.tsx";
import { LATE_PANELS, openTab } from "./view.ts";
import { words } from "./words.ts";

interface PanelProps {
  host: Host;
  track: SearchTrack;
  player: Player;
}

/** The pixels that each panel needs to be of any use. */
const LEAST_HEIGHT = { output: 140, code: 235, tree: 140 };
/** With this many pixels to itself, the code has room for its test and its call stack too. */
const ROOM_FOR_ALL_CODE = 440;

/** The solutions, the code and the tree: one under another where there is room, and else as tabs. */
export function Side(props: PanelProps) {
  const { host, track, player } = props;
  const { view, lang, isFullScreen, set } = host;
  const [ref, { height }] = useSize();
  const titles = words(lang).tabs;
  const wanted = TABS.filter((tab) => view.panels.includes(tab));
  const needed = wanted.reduce((sum, tab) => sum + LEAST_HEIGHT[tab], 0);
  // A lecture's large type needs the whole side.
  const isStacked = wanted.length > 1 && needed <= height && !isFullScreen;
  const stats = view.panels.includes("stats") && <Stats state={track.moment} />;

  const content = {
    output: <OutputPanel {...props} isStrip={isStacked} />,
    code: (
      <Late part={LATE_PANELS.code}>
        {({ CodePanel }) => (
          <CodePanel
            {...props}
            title={isStacked && titles.code}
            hasRoom={!isFullScreen && !isStacked && height >= ROOM_FOR_ALL_CODE}
          />
        )}
      </Late>
    ),
    tree: (
      <Late part={LATE_PANELS.tree}>
        {({ TreePanel }) => <TreePanel track={track} player={player} view={view} />}
      </Late>
    ),
  };

  const stack = () =>
    wanted.map((tab) => (
      <div class={`panel ${tab}`} key={tab}>
        {tab !== "code" && (
          <div class="bar">
            <p class="title">{titles[tab]}</p>
            {tab === "output" && stats}
          </div>
        )}
        {content[tab]}
      </div>
    ));

  function tabs() {
    const open = openTab(view, isFullScreen) ?? wanted[0];
    if (wanted.length === 1)
      return (
        <div class="panel" key={open}>
          {content[open]}
        </div>
      );
    const choose = (tab: typeof open) => set({ panels: [...new Set([tab, ...view.panels])] });
    return (
      <Tabs items={wanted.map((tab) => [tab, titles[tab]] as const)} open={open} onChoose={choose}>
        {content[open]}
      </Tabs>
    );
  }

  return (
    <div class={classes("panels", isStacked && "stacked")} ref={ref}>
      {!(isStacked && wanted.includes("output")) && stats}
      {height > 0 && (isStacked ? stack() : tabs())}
    </div>
  );
}
