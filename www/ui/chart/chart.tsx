import { useElement } from "../context.ts";
import { Plot } from "../plot.tsx";
import { addStyles } from "../styles.ts";
import { svg } from "../svg.tsx";
import css from "./chart.css";
import { logChart, marker, type Series } from "./scene.ts";

addStyles(css);

/** A log-scale chart with its title and its key. */
export function Chart({
  title,
  ...data
}: {
  title: string;
  series: Series[];
  lastN: number;
  highlighted?: number;
}) {
  const { lang } = useElement();
  return (
    <div class="panel chart">
      <p class="title">{title}</p>
      <Plot>
        {({ width, height }) =>
          width > 0 &&
          svg(logChart({ ...data, lang }, width, height), width, height, {
            role: "img",
            "aria-label": title,
          })
        }
      </Plot>
      <p class="key">
        {data.series.map(({ name, style }) => (
          <span>
            {svg([marker(style, 7, 7)], 14, 14)}
            {name}
          </span>
        ))}
      </p>
    </div>
  );
}
