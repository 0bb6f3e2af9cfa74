import { axesOf } from "../../board/axes.ts";
import { capabilitiesOf } from "../../engine/search.ts";
import type { SearchTrack } from "../../engine/track.ts";
import type { TreeNode } from "../../engine/types.ts";
import { useElement } from "../../ui/context.ts";
import { keys } from "../../ui/keys.ts";
import { Plot } from "../../ui/plot.tsx";
import { addStyles } from "../../ui/styles.ts";
import { Surface } from "../../ui/surface.tsx";
import type { SearchView } from "../host.ts";
import { motionMillis } from "../pace.ts";
import type { Player } from "../player.ts";

import { type Layout, layOut, type Spot } from "./layout.ts";
import { treeScene } from "./scene.ts";
import css from "./tree.css";
import { words } from "./words.ts";

addStyles(css);

interface Props {
  track: Pick<SearchTrack, "moment" | "tree">;
  player: Player;
  view: Pick<SearchView, "strategy" | "base" | "by">;
}

async function visit({ index, depth, square: [, col] }: TreeNode, player: Player) {
  if (index !== null) return player.stopAt(index);
  // A square that is still ahead has no step number yet, so the search is run on to it.
  for (let landing = 0 as number | null; landing !== null && !player.atEnd; ) {
    const isDeeper = player.track.moment.path.length > depth;
    landing = await (isDeeper ? player.stopAt(Infinity, { floor: depth + 1 }) : player.step());
    const step = landing === null ? null : player.track.moment.step;
    if (!isDeeper && step && "col" in step && step.col === col) break;
  }
}

/** The search tree. Choosing a node, by pointer or by arrow key, goes to its step. */
export function TreePanel(props: Props) {
  const { track, player, view } = props;
  const { lang } = useElement();
  const say = words(lang);
  const { n, index } = track.moment;
  const nodes = track.tree();
  if (nodes.length === 0)
    return <p class="empty">{capabilitiesOf(view.strategy).hasTree ? say.empty : say.none}</p>;

  // Nobody can aim at nodes that change on every frame, so they get no click targets.
  const isTooFastToAim = player.playing && motionMillis(player.speed) === 0 && n > 4;
  return (
    <Plot onPointerDown={() => isTooFastToAim && player.pause()}>
      {({ width, height }) => {
        const layout = layOut(nodes, n, width, height);
        return (
          <>
            <Surface scene={() => treeScene(layout, index, view.base, lang)} />
            {width > 0 && !isTooFastToAim && <Targets {...props} nodes={nodes} layout={layout} />}
          </>
        );
      }}
    </Plot>
  );
}

/** An element over each node, for the pointer, the keys and screen readers. */
function Targets({
  track,
  player,
  view,
  nodes,
  layout,
}: Props & { nodes: TreeNode[]; layout: Layout }) {
  const { lang } = useElement();
  const { spots, radius, isWindow } = layout;
  const { index, path, step } = track.moment;
  const axes = axesOf(lang, view);
  const goTo = (spot: Spot | undefined) => spot && visit(spot.node, player);

  // After a removal, the reader is at the node that has just been finished.
  const wasRemoved = ({ node }: Spot) =>
    step?.kind === "remove" &&
    node.depth === path.length &&
    node.square[1] === step.col &&
    (node.parent === null || nodes[node.parent].onPath);
  const current =
    spots.find(({ node }) => node.index === index) ??
    spots.find(wasRemoved) ??
    spots.findLast(({ node }) => node.onPath);
  const level = spots.filter(({ node }) => node.depth === current?.node.depth);
  const beside = (by: number) => () =>
    goTo(current ? level[level.indexOf(current) + by] : spots[0]);

  const items = spots.map((spot) => {
    const { node, place, x, y } = spot;
    const phrases = [axes.square(node.square), words(lang).outcomes[node.outcome]];
    if (node.tried > 0) phrases.push(words(lang).folded(node.tried, node.solutions));
    const label = phrases.join(": ");
    const halfWidth = Math.max(radius, 4);
    const below = isWindow ? 22 : 6;
    return (
      <div
        role="treeitem"
        id={`node-${place}`}
        aria-level={node.depth + 1}
        aria-selected={spot === current}
        aria-label={label}
        title={label}
        style={`left:${x - halfWidth}px;top:${y - radius - 6}px;width:${2 * halfWidth}px;height:${2 * radius + 6 + below}px`}
        onClick={() => void goTo(spot)}
      />
    );
  });
  const onKeyDown = keys({
    ArrowLeft: beside(-1),
    ArrowRight: beside(1),
    ArrowUp: () =>
      current?.node.parent == null ? player.stopAt(0) : visit(nodes[current.node.parent], player),
    ArrowDown: () => goTo(spots.find(({ node }) => node.parent === (current?.place ?? null))),
  });
  const active = current && !player.busy ? `node-${current.place}` : undefined;
  return (
    <div
      class="nodes"
      role="tree"
      tabIndex={0}
      aria-label={words(lang).name}
      aria-activedescendant={active}
      onKeyDown={onKeyDown}
    >
      {items}
    </div>
  );
}
