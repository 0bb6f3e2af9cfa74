// The frame that every mode is shown in. Its size follows from the view alone, so it can be
// laid out before the element starts, and nothing shifts when it does.

import type { ComponentChildren } from "preact";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { keys } from "../ui/keys.ts";
import { Loading } from "../ui/late.tsx";
import { addStyles } from "../ui/styles.ts";
import { Announcer } from "./announcer.tsx";
import { shownCaption } from "./caption.ts";
import { Swatches } from "./colours.tsx";
import css from "./frame.css";
import fullScreen from "./full-screen.css";
import { Heading } from "./heading.tsx";
import { isControlKey, keepFromHost } from "./keyboard.ts";
import type { Host, Slots } from "./mode.ts";
import { modeFor, modes } from "./registry.ts";
import { TABS, type View } from "./view.ts";
import { words } from "./words.ts";

addStyles(css);
addStyles(fullScreen);

export interface Layout {
  /** Of controls. */
  rows: number;
  hasHeading: boolean;
  picksSize: boolean;
  side: boolean;
  /** In pixels, where it is below the board. */
  sideHeight: number;
  /** In pixels, for a stage that does not follow the width. */
  stageHeight?: number;
  stats: boolean;
  /** Of ours. */
  hasSentence: boolean;
}

function layoutOf({ view, element }: Host): Layout {
  const { rows = 1, ignoresSize, panels, layout } = modeFor(view);
  const hasSide = panels.includes("side") || TABS.some((tab) => panels.includes(tab));
  return {
    rows: view.controls === "none" ? 0 : rows,
    hasHeading: view.controls === "full",
    picksSize: !ignoresSize,
    side: hasSide && TABS.some((tab) => view.panels.includes(tab)),
    stats: panels.includes("stats") && view.panels.includes("stats"),
    sideHeight: 480,
    hasSentence: true,
    ...layout?.(view, element),
  };
}

function captionBox(
  view: View,
  { hasSentence }: Layout,
  caption: Slots["caption"] | undefined,
  warning: string,
) {
  const authored = [view.caption, ...view.captions.map(({ text }) => text)].filter(Boolean);
  const hasOurs = hasSentence && view.caption === null;
  if (!hasOurs && authored.length === 0 && !warning) return null;
  const { label, tone, sentence } = caption ?? {};
  return (
    <div class={classes("caption", authored.length > 0 && "authored")}>
      {warning ? (
        <p class="warning" role="alert">
          {warning}
        </p>
      ) : (
        sentence && (
          <p>
            {label && (
              <>
                <b class={`phase ${tone}`}>{label}</b>{" "}
              </>
            )}
            <span class="sentence">{sentence}</span>
          </p>
        )
      )}
      {/* Unseen, these keep room for the longest. */}
      {authored.map((text) => (
        <i data-text={text} />
      ))}
    </div>
  );
}

/** These words are not in words.ko.ts, which may be the part that failed. */
const LOAD_FAILURE = {
  en: { message: "Part of this figure could not be loaded.", retry: "Try again" },
  ko: { message: "이 그림의 일부를 불러오지 못했습니다.", retry: "다시 시도" },
};

interface Props {
  host: Host;
  /** Null until the element has started. */
  slots: Partial<Slots> | null;
  theme: string;
  paneSwitch: ComponentChildren;
  /** To the mode that the reader came from. */
  wayBack: { label: string; onPress: () => void } | null;
  /** With the attributes. */
  problems: string[];
  isLoading: boolean;
  /** Set while some code has failed to load, or is overdue. */
  retry: (() => void) | null;
  /** About what the reader just did. */
  warning: string;
}

export function Frame(props: Props) {
  const { host, slots, theme, paneSwitch, wayBack, problems, isLoading, retry, warning } = props;
  const { view, lang } = host;
  const layout = layoutOf(host);
  const hasSide = layout.side || slots?.opensSide;
  const { stage, controls = [], stats, side, keys: stageKeys } = slots ?? {};
  const caption = slots?.caption && shownCaption(slots.caption, view);
  const backButton = wayBack && <Button {...wayBack} />;
  const rows = Array.from({ length: layout.rows }, (_, i) => (
    <div class="row">
      {controls[i]}
      {i === layout.rows - 1 && !layout.hasHeading && backButton}
    </div>
  ));

  const focusable = stageKeys && {
    tabIndex: 0,
    role: "group" as const,
    "aria-label": words(lang).name,
  };
  const onKeyDown = (event: KeyboardEvent) => {
    slots?.onKey?.(event);
    if (stageKeys && !isControlKey(event)) keys(stageKeys)(event);
  };
  // A click on the side's background leaves the focus there, and the board's keys still work.
  const onSideKeyDown = (event: KeyboardEvent) =>
    event.target === event.currentTarget && onKeyDown(event);
  // Safari gives a clicked button no focus, but its nearest ancestor that can take it.
  const tabIndex = layout.rows > 0 ? -1 : undefined;
  const root = (
    <div
      class={`root ${theme}`}
      lang={lang}
      style={`--rows:${layout.rows};--side-height:${layout.sideHeight}px;--stage-height:${layout.stageHeight}px`}
      onKeyDown={keepFromHost}
    >
      <div
        class={classes(
          `frame ${modeFor(view).name}`,
          hasSide && "with-side",
          !!layout.stageHeight && "fixed",
          !caption && "wordless",
        )}
      >
        {(problems.length > 0 || retry) && (
          <div class="problems" role="alert">
            {problems.map((problem) => (
              <p>{problem}</p>
            ))}
            {retry && (
              <p>
                {LOAD_FAILURE[lang].message}{" "}
                <Button label={LOAD_FAILURE[lang].retry} onPress={retry} />
              </p>
            )}
          </div>
        )}
        {layout.hasHeading && (
          <Heading host={host} text={slots?.heading} picksSize={layout.picksSize}>
            {backButton ?? (modeFor(view) === modes[0] && <slot name="lesson" />)}
          </Heading>
        )}
        {hasSide && paneSwitch}
        {slots?.lead}
        <div class="main" tabIndex={tabIndex} onKeyDown={onKeyDown}>
          <div class="stage" {...focusable}>
            {slots ? (
              stage
            ) : (
              <div class="fallback">
                <slot />
              </div>
            )}
          </div>
          {captionBox(view, layout, caption, warning)}
          <div class="controls">{rows}</div>
          {!layout.side && layout.stats && <div class="stats">{stats}</div>}
        </div>
        {hasSide && (
          <div class="side" tabIndex={tabIndex} onKeyDown={onSideKeyDown}>
            {side}
          </div>
        )}
        {isLoading && !retry && <Loading />}
        <Announcer caption={slots?.spoken === false ? undefined : caption} />
      </div>
    </div>
  );
  return (
    <>
      <Swatches theme={theme} isInUse={!!slots} />
      {root}
      <div class="sizer" />
    </>
  );
}
