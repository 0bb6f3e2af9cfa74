import css from "./fields.css";
import { addStyles } from "./styles.ts";

addStyles(css);

/** An object's keys and labels, as `Select` and `Tabs` take them. */
export const entriesOf = <T extends object>(labels: T) =>
  Object.entries(labels) as [keyof T, string][];

export interface SelectProps<T> {
  label: string;
  value: NoInfer<T>;
  options: (readonly [value: T, label: string])[];
  onChoose: (value: T) => unknown;
}

export const Select = <T,>({ label, value, options, onChoose }: SelectProps<T>) => (
  <select
    aria-label={label}
    title={label}
    value={`${value}`}
    onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex][0])}
  >
    {options.map(([value, name]) => (
      <option value={`${value}`}>{name}</option>
    ))}
  </select>
);

/** A `Select` with its name on its edge, for a row of controls. */
export const Menu = <T,>(props: SelectProps<T>) => (
  <span class="menu">
    <Select {...props} />
    <small aria-hidden="true">{props.label}</small>
  </span>
);

/** A `Select` with its name before it, for a form. */
export const Choice = <T,>(props: SelectProps<T>) => (
  <label>
    <span>{props.label}</span>
    <Select {...props} />
  </label>
);

export const Checkbox = ({
  label,
  isOn,
  onSet,
}: {
  label: string;
  isOn: boolean;
  onSet: (isOn: boolean) => unknown;
}) => (
  <label>
    <input type="checkbox" checked={isOn} onChange={() => onSet(!isOn)} />
    {label}
  </label>
);
