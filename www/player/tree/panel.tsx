import { axesOf } from "../../board/axes.ts";
import { capabilitiesOf } from "../../engine/search.ts";
import type { SearchTrack } from "../../engine/track.ts";
import type { Moment, TreeNode } from "../../engine/types.ts";
import { h } from "../../ui/h.ts";
import { triangle } from "../../ui/shapes.ts";
import { addStyles } from "../../ui/styles.ts";
import { Surface } from "../../ui/surface.ts";
import { svg } from "../../ui/svg.tsx";
import { button, keys } from "../../ui/widgets.ts";
import type { PlayerHost } from "../host.ts";
import { motionMillis } from "../pace.ts";
import type { Player } from "../player.ts";
import { glyph } from "../tree-glyph.ts";
import { type Layout, layOut, type Spot } from "./layout.ts";
import { treeScene } from "./scene.ts";
import css from "./tree.css";
import { words } from "./words.ts";

addStyles(css);

const IN_KEY = ["open", "pruned", "deadEnd", "ledToSolution", "solution"] as const;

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
export default class TreePanel {
  #host;
  #surface;

  constructor(host: PlayerHost) {
    this.#host = host;
    this.#surface = new Surface(host.redraw);
  }

  render(track: Pick<SearchTrack, "moment" | "tree">, player: Player, view = this.#host.view) {
    const { lang } = this.#host;
    const say = words(lang);
    const { n, index, path } = track.moment;
    const nodes = track.tree();
    if (nodes.length === 0)
      return h("p.empty", {}, capabilitiesOf(view.strategy).hasTree ? say.empty : say.none);

    // Nobody can aim at nodes that change on every frame, so they get no click targets.
    const isTooFastToAim = player.playing && motionMillis(player.speed) === 0 && n > 4;
    const { width, height } = this.#surface.size;
    const layout = layOut(nodes, n, width, height);
    this.#host.afterRender(() =>
      this.#surface.draw((width, height) =>
        treeScene(layOut(nodes, n, width, height), index, view.base, lang),
      ),
    );
    const { rejects } = capabilitiesOf(view.strategy);
    const key = IN_KEY.filter((outcome) => rejects || outcome !== "pruned").map((outcome) =>
      h(
        "span",
        {},
        svg(
          glyph({ outcome, onPath: outcome === "open" }, 7, 7, outcome === "pruned" ? 7 : 5),
          14,
          14,
        ),
        say.outcomes[outcome],
      ),
    );
    const foldKey = h(
      "span",
      {},
      svg([{ d: triangle(7, 7, 4), fill: "muted" }], 14, 14),
      say.foldedKey,
    );
    return [
      h(
        "div.plot",
        { onpointerdown: () => void (isTooFastToAim && player.pause()) },
        this.#surface.canvas,
        width > 0 && !isTooFastToAim && this.#targets(nodes, layout, track.moment, player, view),
      ),
      h(
        "div.bar",
        {},
        h("p.key", {}, key, layout.isWindow && foldKey),
        view.controls !== "none" &&
          button(say.skip, () => player.skipBranch(), path.length > 0 && !player.atEnd),
      ),
    ];
  }

  #targets(
    nodes: TreeNode[],
    { spots, radius, isWindow }: Layout,
    { index, path, step }: Moment,
    player: Player,
    labels: Parameters<typeof axesOf>[1],
  ) {
    const { lang } = this.#host;
    const axes = axesOf(lang, labels);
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
      return h("div", {
        role: "treeitem",
        id: `node-${place}`,
        "aria-level": node.depth + 1,
        "aria-selected": spot === current,
        "aria-label": label,
        title: label,
        style: `left:${x - halfWidth}px;top:${y - radius - 6}px;width:${2 * halfWidth}px;height:${2 * radius + 6 + below}px`,
        onclick: () => void goTo(spot),
      });
    });
    const onkeydown = keys({
      ArrowLeft: beside(-1),
      ArrowRight: beside(1),
      ArrowUp: () =>
        current?.node.parent == null ? player.stopAt(0) : visit(nodes[current.node.parent], player),
      ArrowDown: () => goTo(spots.find(({ node }) => node.parent === (current?.place ?? null))),
    });
    const active = current && !player.busy ? `node-${current.place}` : null;
    return h(
      "div.nodes",
      {
        role: "tree",
        tabindex: 0,
        "aria-label": words(lang).name,
        "aria-activedescendant": active,
        onkeydown,
      },
      items,
    );
  }

  dispose() {
    this.#surface.dispose();
  }
}
