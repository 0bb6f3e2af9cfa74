import { Checkbox, entriesOf, Select } from "../ui/fields.tsx";
import { typedIn } from "../ui/keys.ts";
import { guessLines } from "./guess-lines.ts";
import { correctedRoles, moveMarks } from "./line-marks.ts";
import { keep, type Material, material } from "./material.ts";
import type { ShareWords } from "./words.ts";

/** Entries as `lines` and `names` take them, without those that have no value. */
const written = (values: Record<string, unknown>) =>
  Object.entries(values)
    .filter(([, value]) => `${value ?? ""}`)
    .map((entry) => entry.join(":"))
    .join(" ");

/** An author pastes their listing, and clicks its lines to say which is which. */
export class CodePicker {
  #guess;
  #appliedLook = "";
  #role: keyof ShareWords["roles"] = "check";
  #say;
  #onChange;
  #isOpen = this.listing !== "";

  constructor(say: ShareWords, onChange: () => void) {
    this.#say = say;
    this.#onChange = onChange;
    this.#guess = guessLines(this.#lines);
  }

  /** Without the blank lines around it, which the element does not count either. */
  get listing() {
    return material.listing.replace(/^\s*\n|\s+$/g, "");
  }

  get #lines() {
    return this.listing.split("\n");
  }

  get #roles() {
    return correctedRoles(this.#guess.roles, material.marks);
  }

  get #names() {
    return material.names ?? written(this.#guess.names);
  }

  get attributes(): Record<string, string> {
    const roles = this.#roles;
    const names = this.#names.trim();
    const choosesFirst = roles.choose?.[0] < roles.check?.[0];
    return {
      lines: written(roles),
      ...(names && { names }),
      ...(choosesFirst && { order: "choose-first" }),
    };
  }

  /** The guessed numbering and direction, but only once, so that the author can change them. */
  takeLook() {
    const { look } = this.#guess;
    const isNew = JSON.stringify(look) !== this.#appliedLook;
    this.#appliedLook = JSON.stringify(look);
    return isNew ? look : {};
  }

  #toggle(line: number) {
    const role = this.#role;
    const isOn = !this.#roles[role]?.includes(line);
    keep({ marks: [...material.marks, { role, isOn, line, text: this.#lines[line - 1].trim() }] });
    this.#onChange();
  }

  /** @param canBeFenced whether what is shared goes into Markdown */
  render(canBeFenced: boolean) {
    const say = this.#say;
    const onInput = (event: Event) => {
      const before = this.#lines;
      keep({ listing: typedIn(event) });
      keep({ marks: moveMarks(material.marks, before, this.#lines) });
      // Corrected names outlast an edit, but not a listing that has no line in common with theirs.
      const isAnother =
        this.listing && !this.#lines.some((line) => /\w/.test(line) && before.includes(line));
      if (isAnother && before.length > 1) keep({ names: null });
      this.#guess = guessLines(this.#lines);
      this.#onChange();
    };
    const set = (changes: Partial<Material>) => {
      keep(changes);
      this.#onChange();
    };
    const pickRole = (role: keyof ShareWords["roles"]) => {
      this.#role = role;
      this.#onChange();
    };
    const linesOfRoles = this.#roles;
    const lines = this.#lines.map((text, i) => {
      const roles = entriesOf(say.roles).filter(([role]) => linesOfRoles[role]?.includes(i + 1));
      const isPicked = roles.some(([role]) => role === this.#role);
      return (
        <button type="button" aria-pressed={isPicked} onClick={() => this.#toggle(i + 1)}>
          <code>{`${`${i + 1}`.padStart(2)} ${text}`}</code>
          {roles.length > 0 && <small>{roles.map(([role]) => role).join(" ")}</small>}
        </button>
      );
    });
    return (
      <details
        class="code-picker"
        open={this.#isOpen}
        onToggle={({ currentTarget }) => {
          this.#isOpen = currentTarget.open;
        }}
      >
        <summary>{say.ownCode}</summary>
        <textarea
          aria-label={say.listing}
          placeholder={say.listing}
          spellcheck={false}
          value={material.listing}
          onInput={onInput}
        />
        {this.listing && (
          <>
            <p class="use">{written(this.#guess.roles) ? say.guessed : say.notGuessed}</p>
            <label>
              {say.role}
              <Select
                label={say.role}
                value={this.#role}
                options={entriesOf(say.roles).map(
                  ([role, name]) => [role, `${name} (${role})`] as const,
                )}
                onChoose={pickRole}
              />
            </label>
            <div class="lines">{lines}</div>
            <label>
              {say.names}
              <input
                type="text"
                spellcheck={false}
                placeholder="row:t col:i board:pos"
                value={this.#names}
                onInput={(event) => set({ names: typedIn(event) })}
              />
            </label>
            {canBeFenced && (
              <Checkbox
                label={say.fenced}
                isOn={material.isFenced}
                onSet={(isFenced) => set({ isFenced })}
              />
            )}
            {canBeFenced && material.isFenced && /\{[{%]/.test(this.listing) && (
              <p class="use">{say.jekyll}</p>
            )}
          </>
        )}
      </details>
    );
  }
}
