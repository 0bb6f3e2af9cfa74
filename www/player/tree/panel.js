import { axesOf } from "../../board/axes.js";
import { capabilitiesOf } from "../../engine/search.js";
import { h } from "../../ui/h.js";
import { triangle } from "../../ui/shapes.js";
import { addStyles } from "../../ui/styles.js";
import { Surface } from "../../ui/surface.js";
import { svg } from "../../ui/svg.js";
import { button, keys } from "../../ui/widgets.js";
import { motionMillis } from "../pace.js";
import { glyph } from "../tree-glyph.js";
import { layOut } from "./layout.js";
import { treeScene } from "./scene.js";
import css from "./tree.css";
import { words } from "./words.js";

/** @import { Layout, Spot } from "./layout.js" */
/** @import { Moment, TreeNode } from "../../engine/types.js" */
/** @import { Player } from "../player.js" */

addStyles(css);

const IN_KEY = /** @type {const} */ (["open", "pruned", "deadEnd", "ledToSolution", "solution"]);

/** @param {TreeNode} node @param {Player} player */
async function visit({ index, depth, square: [, col] }, player) {
  if (index !== null) return player.stopAt(index);
  // A square that is still ahead has no step number yet, so the search is run on to it.
  for (let landing = /** @type {number | null} */ (0); landing !== null && !player.atEnd; ) {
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

  /** @param {import("../../element/mode.js").Host} host */
  constructor(host) {
    this.#host = host;
    this.#surface = new Surface(host.redraw);
  }

  /** @param {Pick<import("../../engine/track.js").SearchTrack, "moment" | "tree">} track @param {Player} player */
  render(track, player, view = this.#host.view) {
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

  /** @param {TreeNode[]} nodes @param {Layout} layout @param {Moment} moment @param {Player} player @param {Parameters<typeof axesOf>[1]} labels */
  #targets(nodes, { spots, radius, isWindow }, { index, path, step }, player, labels) {
    const { lang } = this.#host;
    const axes = axesOf(lang, labels);
    const goTo = (/** @type {Spot | undefined} */ spot) => spot && visit(spot.node, player);

    // After a removal, the reader is at the node that has just been finished.
    const wasRemoved = (/** @type {Spot} */ { node }) =>
      step?.kind === "remove" &&
      node.depth === path.length &&
      node.square[1] === step.col &&
      (node.parent === null || nodes[node.parent].onPath);
    const current =
      spots.find(({ node }) => node.index === index) ??
      spots.find(wasRemoved) ??
      spots.findLast(({ node }) => node.onPath);
    const level = spots.filter(({ node }) => node.depth === current?.node.depth);
    const beside = (/** @type {number} */ by) => () =>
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
