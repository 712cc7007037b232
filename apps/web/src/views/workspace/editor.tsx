import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../../shell/connection.js";
import { type Result, usePage } from "../../shell/page.js";
import { link } from "../../shell/route.js";
import { useWork } from "../../ui/action.js";
import { Button } from "../../ui/controls.js";
import { useDraft } from "../../ui/draft.js";
import { t } from "../../ui/i18n.js";
import { useChanges, useLoad } from "../../ui/request.js";
import { Badge, Loaded, Problem } from "../../ui/states.js";

type Stored = Result<"workspace.read">;

/** `baseHash` is of the version that the edit began from, whatever has been read since. */
interface Edit {
  text: string;
  baseHash: Stored["hash"];
}

export function Editor({ name, onSaved }: { name: string; onSaved(): void }): VNode {
  const {
    gateway,
    agent: { id: agentId },
  } = usePage();
  const [stored, setStored] = useState<Stored>();
  const [edit, setEdit] = useDraft<Edit>(`file ${agentId} ${name}`);
  const read = async (): Promise<true> => {
    setStored(await gateway.request("workspace.read", { agentId, name }));
    return true;
  };
  const reading = useLoad(read, [gateway]);
  useChanges(gateway, reading.reload, "workspace.write");
  const saving = useWork();
  const hasConflict = edit && stored && edit.baseHash !== stored.hash;

  const save = (next: Edit): void =>
    saving.run(async () => {
      try {
        setStored(await gateway.request("workspace.write", { agentId, name, ...next }));
        setEdit(undefined);
        onSaved();
      } catch (error) {
        if (reasonOf(error) !== "file_changed") throw error;
        await read();
      }
    });

  async function remove(baseHash: string): Promise<void> {
    await gateway.request("workspace.delete", { agentId, name, baseHash });
    setEdit(undefined);
    location.assign(link("workspace", { agent: agentId }));
  }

  return (
    <section class="card editor">
      <div class="line">
        <h2>{name}</h2>
        {edit ? (
          <Badge tone="warn">{t("Unsaved", "저장 안 됨")}</Badge>
        ) : (
          stored?.hash && <Badge tone="good">{t("Saved", "저장됨")}</Badge>
        )}
        {name.startsWith("memory/") && stored?.hash && (
          <Button
            action={saving}
            ask={t(`Delete ${name}?`, `${name} 노트를 삭제할까요?`)}
            does={() => remove(stored.hash ?? "")}
          >
            {t("Delete", "삭제")}
          </Button>
        )}
        <button
          type="button"
          class="primary"
          disabled={!edit || hasConflict || saving.busy}
          onClick={() => edit && save(edit)}
        >
          {t("Save", "저장")}
        </button>
      </div>
      <Problem text={saving.problem} />
      {hasConflict && (
        <div class="conflict" role="alert">
          <p>
            {t(
              "This file changed while you were editing, so yours is not saved yet. It now reads:",
              "편집하는 동안 파일이 바뀌어서 아직 저장하지 않았어요. 지금 파일의 내용은 다음과 같아요.",
            )}
          </p>
          <pre>{stored.text}</pre>
          <div class="line">
            <button
              type="button"
              class="primary"
              onClick={() =>
                setEdit({ text: `${edit.text.trimEnd()}\n\n${stored.text}`, baseHash: stored.hash })
              }
            >
              {t("Edit both together", "둘 다 놓고 편집")}
            </button>
            <button type="button" onClick={() => save({ ...edit, baseHash: stored.hash })}>
              {t("Overwrite with mine", "내 것으로 덮어쓰기")}
            </button>
            <button type="button" onClick={() => setEdit(undefined)}>
              {t("Discard mine", "내 것 버리기")}
            </button>
          </div>
        </div>
      )}
      <Loaded request={reading}>
        {() => (
          <textarea
            aria-label={name}
            spellcheck={false}
            readOnly={saving.busy}
            placeholder={t("Nothing here yet.", "아직 내용이 없어요.")}
            value={(edit ?? stored)?.text}
            onInput={({ currentTarget }) =>
              setEdit({ text: currentTarget.value, baseHash: edit ? edit.baseHash : (stored?.hash ?? null) })
            }
            onKeyDown={(event) => {
              // By position, because with a Korean layout this key is ㄴ.
              if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey)) return;
              event.preventDefault();
              if (edit && !saving.busy) save(edit);
            }}
          />
        )}
      </Loaded>
    </section>
  );
}
