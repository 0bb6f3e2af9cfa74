// Setting up a format holds the page for a frame or two, so it waits until it is needed.
let grouping: Intl.NumberFormat | undefined;

/** 15720 as "15,720", in both languages, with one decimal at most. */
export function grouped(number: number) {
  if (number < 1000 && Number.isInteger(number)) return `${number}`;
  grouping ??= new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
  return grouping.format(number);
}

/** Text from outside, short enough for a message. */
export const quoted = (text: string) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

export function readWholeNumber(text: string, min = 0, max: number = Number.MAX_SAFE_INTEGER) {
  // NFKC turns the full-width digits of East Asian keyboards into plain ones.
  const digits = text.normalize("NFKC").trim();
  const number = /^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(",", "")) : -1;
  return number >= min && number <= max ? number : undefined;
}
