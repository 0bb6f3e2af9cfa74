// Lets each figure of the tutorial and the examples show the tag that made it.

import { render } from "preact";

const label =
  document.documentElement.lang === "ko" ? "이 그림의 태그 보기" : "Show this figure’s tag";

for (const figure of document.querySelectorAll("figure")) {
  const tags = [...figure.querySelectorAll("n-queens")].map(({ outerHTML }) =>
    outerHTML.replace(/ (?!panels|caption)(\w+)=""/g, " $1").replace(/^ +(?=<\/?[a-z])/gm, ""),
  );
  const details = document.createElement("details");
  render(
    <>
      <summary>{label}</summary>
      <pre tabIndex={0}>{tags.join("\n")}</pre>
    </>,
    details,
  );
  figure.after(details);
}
