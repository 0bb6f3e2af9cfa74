import { useLayoutEffect } from "preact/hooks";
import type { Moment } from "../../../engine/types.ts";
import { classes } from "../../../ui/classes.ts";
import { useElement } from "../../../ui/context.ts";
import { useSize } from "../../../ui/size.ts";
import type { Host } from "../index.ts";
import { statementAt } from "./listing.ts";
import { lightsAt, type Program, programOf } from "./program.ts";
import { words } from "./words.ts";

const MOST_LINES_UNSCROLLED = 9;

/** Its indent stays outside the mark. */
const marked = (text: string) => (
  <>
    {text.match(/^\s*/)?.[0]}
    <mark>{text.trimStart()}</mark>
  </>
);

/** Scrolls the listing alone; `scrollIntoView` would move the host's page too. */
function reveal(listing: HTMLElement) {
  const mark = listing.querySelector("mark");
  // The lit line is last, so that it is the one in view where both do not fit.
  for (const line of [mark?.closest(".line"), listing.querySelector("[aria-current]")]) {
    if (!(line instanceof HTMLElement)) continue;
    const { offsetTop: top, offsetHeight: height } = line;
    const least = top + 2 * height - listing.clientHeight;
    listing.scrollTop = Math.min(top - height, Math.max(listing.scrollTop, least));
  }
}

interface Props {
  program: Program;
  /** Of the lines to show. */
  places: number[];
  lights: ReturnType<typeof lightsAt>;
  label: string;
  class?: string;
}

/** Lines of a program, in a box that scrolls to keep the lit one in view. */
export function Lines({ program, places, lights, label, class: name }: Props) {
  const { lines, runs, isOwn } = program;
  const { lit, passed, failed, conflict } = lights;
  const ideas = Object.entries(words(useElement().lang).marks);
  const [ref, { width, height }] = useSize<HTMLPreElement>();
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    // The keyboard stops here only if there is something to scroll to.
    const overflows = box.scrollHeight > box.clientHeight;
    box.tabIndex = overflows ? 0 : -1;
  }, [program, width, height]);
  useLayoutEffect(() => reveal(ref.current as HTMLElement), [program, lit[0], failed[0], height]);
  return (
    <pre
      class={classes(
        "listing",
        name,
        places.length > MOST_LINES_UNSCROLLED && "long",

        conflict && "refusing",
      )}
      role="group"
      aria-label={label}
      ref={ref}
    >
      {places.map((place) => {
        const { pieces, tags } = lines[place];
        const idea = !isOwn && ideas.find(([tag]) => tags.includes(tag));
        return (
          <span
            class={classes("line", passed.includes(place) && "passed")}
            aria-current={lit.includes(place) ? "step" : undefined}
          >
            <code>
              {pieces.map((piece, i) =>
                failed.includes(piece) ? marked(piece.text) : runs[place][i],
              )}
            </code>
            {idea && <small>{idea[1]}</small>}
          </span>
        );
      })}
    </pre>
  );
}

/** The lit statement alone, for where the listing is out of sight. */
export function LitLine({ host, moment }: { host: Host; moment: Moment }) {
  const program = programOf(host);
  const { lit, failed } = lightsAt(moment, program);
  const places = lit.length > 0 ? statementAt(program.lines, lit[0]) : [];
  // An author's test may be long and far from the lit line, so the clause that failed stands for both.
  const clause = program.isOwn && failed[0];
  return (
    <p class="lit-line" aria-hidden="true">
      <code>
        {clause ? marked(clause.text) : places.map((place) => [program.runs[place], " "])}
      </code>
    </p>
  );
}
