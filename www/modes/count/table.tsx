import { useLayoutEffect, useRef } from "preact/hooks";
import { useElement } from "../../ui/context.ts";
import { grouped } from "../../ui/numbers.ts";
import type { Row } from "./count-series.ts";
import { words } from "./words.ts";

/** The counts so far. New rows are followed, unless the reader has scrolled away from the end. */
export function CountTable({ rows, isPlain }: { rows: Row[]; isPlain: boolean }) {
  const say = words(useElement().lang);
  const ref = useRef<HTMLDivElement>(null);
  const list = ref.current;
  const wasAtEnd = list && list.scrollHeight - list.scrollTop - list.clientHeight < 2;
  useLayoutEffect(() => {
    if (wasAtEnd) list.scrollTo(0, list.scrollHeight);
  }, [rows.length]);
  return (
    <div class="list" tabIndex={0} role="group" aria-label={say.table} ref={ref}>
      <table>
        <thead>
          <tr>
            {["N", say.total, ...(isPlain ? [] : [say.unique, say.time])].map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ n, total, unique, seconds }) => (
            <tr>
              <th scope="row">{n}</th>
              <td>{grouped(total)}</td>
              {!isPlain && [<td>{grouped(unique)}</td>, <td class="time">{say.took(seconds)}</td>]}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
