import { CopyButton } from "../ui/copy-button.tsx";

/** Always shown as text too, since a frame may be denied the clipboard. */
export const Copyable = ({ label, text }: { label: string; text: string }) => (
  <>
    <textarea
      readOnly
      aria-label={label}
      value={text}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
    <CopyButton text={text} />
  </>
);
