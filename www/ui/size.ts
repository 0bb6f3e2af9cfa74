import { useLayoutEffect, useRef, useState } from "preact/hooks";

export type Size = { width: number; height: number };

/** Gives a ref, and calls `onResize` after each change in the size of its element. */
export function useResize<T extends Element>(onResize: () => void) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    // A render inside the callback could resize what is observed, which is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(onResize));
    observer.observe(ref.current as T);
    return () => observer.disconnect();
  }, []);
  return ref;
}

/** Gives a ref and the inner size of its element, which is 0 by 0 during the first render. */
export function useSize<T extends Element = HTMLDivElement>() {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  function measure() {
    setWidth(ref.current?.clientWidth ?? 0);
    setHeight(ref.current?.clientHeight ?? 0);
  }
  const ref = useResize<T>(measure);
  // The observer's first report would come too late for print.
  useLayoutEffect(measure, []);
  return [ref, { width, height }] as const;
}
