import { useState } from "preact/hooks";
import { axesOf } from "../../../board/axes.ts";
import type { SearchTrack } from "../../../engine/track.ts";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { entriesOf, Select } from "../../../ui/fields.tsx";
import { addStyles } from "../../../ui/styles.ts";
import type { Host } from "../index.ts";
import css from "./code.css";
import { Lines } from "./lines.tsx";
import { fillIn, plainText } from "./listing.ts";
import { lightsAt, programOf } from "./program.ts";
import { LANGUAGES, PROGRAMS } from "./programs.ts";
import { Variables } from "./variables.tsx";
import { words } from "./words.ts";

export { LitLine } from "./lines.tsx";
export { problemsOf } from "./program.ts";
export { TakenBlock } from "./taken-block.ts";

addStyles(css);

const LINES_SEEN_TOGETHER = 4;

interface Props {
  host: Host;
  track: SearchTrack;
  title: string | false;
  /** Whether the test, the variables and the call stack are open to begin with. */
  hasRoom: boolean;
}

/** The running algorithm with its current line lit, and on request its test and its call stack. */
export function CodePanel({ host, track: { moment }, title, hasRoom }: Props) {
  const { view, lang, set, isFullScreen } = host;
  const say = words(lang);
  const program = programOf(host);
  const { lines, test, isOwn, language } = program;
  const [chosen, setOpen] = useState<boolean>();
  const isOpen = chosen ?? hasRoom;
  // A lecture always has the variables, and its large type leaves the test room only on request.
  const keepsVariables = isOwn || isFullScreen;
  const opener = keepsVariables
    ? test.length > 0 && say.test
    : test.length > 0
      ? say.testAndStack
      : say.variables;
  const lights = lightsAt(moment, program);
  const { conflict, failed } = lights;
  // The blank line before the test goes with it.
  const search = [...lines.keys()].filter(
    (place) => !test.includes(place) && place !== test[0] - 1,
  );
  const isConstrained = view.queens.length + view.blocked.length > 0;
  // An author's test may be out of sight while the line that calls it is lit.
  const check = lines.findIndex(({ tags }) => tags.includes("check"));
  const isTestApart =
    check >= 0 &&
    lines.some(
      ({ pieces }, place) =>
        pieces.some(({ refuses }) => refuses?.length) &&
        Math.abs(place - check) > LINES_SEEN_TOGETHER,
    );
  const languages = entriesOf({
    pseudocode: say.pseudocode,
    ...(view.strategy in PROGRAMS && LANGUAGES),
  });
  return (
    <>
      {(title || !isOwn) && (
        <div class="bar code-bar">
          {title && <p class="title">{title}</p>}
          {!isOwn && (
            <>
              {opener && (
                <Button
                  class="opener"
                  label={opener}
                  aria-expanded={isOpen}
                  onPress={() => setOpen(!isOpen)}
                />
              )}
              <Select
                label={say.language}
                value={language}
                options={languages}
                onChoose={(code) => set({ code })}
              />
              {language !== "pseudocode" && <CopyButton text={plainText(lines)} />}
            </>
          )}
        </div>
      )}
      <Lines program={program} places={search} lights={lights} label={say.listing} />
      {(!isOwn || isConstrained || isTestApart) && (
        <p class="verdict">
          {conflict && failed[0] ? (
            <code>
              <mark>{failed[0].text.trim()}</mark>{" "}
              {!isOwn && (
                <span>{say.holds(fillIn(failed[0].text, conflict, view.by, view.n))}</span>
              )}
            </code>
          ) : (
            isConstrained && say.skips(axesOf(lang, view).rowWord)
          )}
        </p>
      )}
      {isOpen && test.length > 0 && (
        <Lines class="test" program={program} places={test} lights={lights} label={say.test} />
      )}
      {(isOpen || keepsVariables) && <Variables moment={moment} view={view} program={program} />}
    </>
  );
}
