import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Host } from "../../element/mode.ts";
import { IconButton } from "../../ui/button.tsx";
import { ElementContext } from "../../ui/context.ts";
import { TOOL_ICONS } from "../../ui/tool-icons.ts";
import { Copyable } from "../copyable.tsx";
import { isLocal } from "../snippets.ts";
import { WORDS } from "../words.ts";
import { LONGEST_PROGRAM, LONGEST_TASK } from "./limits.ts";
import { pack } from "./link.ts";
import type { Session } from "./session.ts";
import { words } from "./words.ts";

/** The task that the reader has typed for each editor, which outlasts the dialog. */
const tasks = new WeakMap<Session, { over?: string; text: string }>();

function Form({ host, session, onClose }: { host: Host; session: Session; onClose: () => void }) {
  const { lang, view } = host;
  const { draft, language } = session;
  const [say, page] = [words(lang), WORDS[lang].share];
  const typed = tasks.get(session);
  const [task, setTask] = useState(
    (typed?.over === draft.task ? typed?.text : undefined) ?? draft.task ?? "",
  );
  const [link, setLink] = useState("");
  const problem =
    (draft.code.length > LONGEST_PROGRAM && say.cannotRun.tooLong) ||
    (task.length > LONGEST_TASK && say.link.longTask);
  useEffect(() => {
    let isWanted = true;
    tasks.set(session, { over: draft.task, text: task });
    pack({ code: draft.code, language, task: task.trim() }).then((packed) => {
      if (isWanted)
        setLink(new URL(`?mode=check&n=${view.n}#program=${packed}`, location.href).href);
    });
    return () => {
      isWanted = false;
    };
  }, [task]);
  return (
    <>
      <div class="top">
        <h2>{say.link.title}</h2>
        <IconButton icon={TOOL_ICONS.close} label={page.close} onPress={onClose} />
      </div>
      <p>{say.link.use}</p>
      <label>
        {say.link.task}
        <textarea
          rows={4}
          value={task}
          onInput={({ currentTarget }) => setTask(currentTarget.value)}
        />
      </label>
      <div class="result">
        <p class="warning" role="alert">
          {problem}
        </p>
        {!problem && link && (
          <>
            <Copyable label={page.formats.link} text={link} />
            {isLocal(link) && <p class="warning">{say.link.local}</p>}
          </>
        )}
      </div>
    </>
  );
}

/** Opens a dialog with a link that holds the program in the editor. */
export function shareProgram(host: Host, session: Session) {
  const dialog = document.createElement("dialog");
  dialog.className = "program-link";
  dialog.setAttribute("aria-label", words(host.lang).link.title);
  dialog.onclose = () => {
    render(null, dialog);
    dialog.remove();
  };
  render(
    <ElementContext.Provider value={host}>
      <Form host={host} session={session} onClose={() => dialog.close()} />
    </ElementContext.Provider>,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
}
