import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  element: Element;
  class?: string;
  /** Called after each render, with the element in place. */
  onShown?: () => void;
}

/** Shows an element whose content is not Preact's, such as an editor. */
export function Mount({ element, class: name, onShown }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    ref.current?.append(element);
    return () => element.remove();
  }, [element]);
  useLayoutEffect(() => onShown?.());
  return <div class={name} ref={ref} />;
}
