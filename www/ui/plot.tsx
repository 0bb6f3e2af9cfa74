import type { ComponentChildren, ComponentProps } from "preact";
import { type Size, useSize } from "./size.ts";

type Props = Omit<ComponentProps<"div">, "children"> & {
  children: (size: Size) => ComponentChildren;
};

/** A box that takes the room that is left, for content that has to know its size. */
export function Plot({ children, ...props }: Props) {
  const [ref, size] = useSize();
  return (
    <div class="plot" ref={ref} {...props}>
      {children(size)}
    </div>
  );
}
