import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Part } from "../engine/parts.ts";
import { useElement } from "./context.ts";

/** These words are not in words.ko.ts, which may be the part that is loading. */
const LOADING = { en: "Loading…", ko: "불러오는 중…" };

/** It shows itself only after a moment, so that a quick load does not flicker. */
export const Loading = () => <p class="loading">{LOADING[useElement().lang]}</p>;

interface Props<T> {
  part: Part<T>;
  children: (exports: T) => ComponentChildren;
}

/** Content whose code is fetched when it is first shown. */
export function Late<T>({ part, children }: Props<T>) {
  const { load, redraw } = useElement();
  useLayoutEffect(() => {
    if (part.value) return;
    const wanted = new AbortController();
    load(part, wanted.signal).then(redraw, () => {});
    return () => wanted.abort();
  }, [part]);
  return part.value ? children(part.value) : <Loading />;
}
