import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { CROSS, IconButton } from "../../ui/controls.js";
import { useDraft } from "../../ui/draft.js";
import { t } from "../../ui/i18n.js";
import { useAction } from "../../ui/request.js";
import { Problem } from "../../ui/states.js";
import { type Attachment, IMAGE_TYPES, readAttachments } from "./attachments.js";

const PICTURE = "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.500 9h.01";

/** `randomUUID` is missing from pages that a phone opens over plain HTTP. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

const hasKeyboard = (): boolean => !matchMedia("(pointer: coarse)").matches;

export function Composer({
  sessionKey,
  running,
  onSent,
}: {
  sessionKey: string;
  running: boolean;
  onSent(): void;
}): VNode {
  const { gateway } = usePage();
  // The key stays with the text, so that sending again after a lost connection cannot run it twice.
  const [draft, setDraft] = useDraft<{ text: string; key: string }>(`message ${sessionKey}`);
  const [images, setImages] = useState<Attachment[]>([]);
  const action = useAction();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const { text = "", key = newKey() } = draft ?? {};
  const canSend = !action.busy && (text.trim() !== "" || images.length > 0);

  useEffect(() => void (hasKeyboard() && field.current?.focus()), []);
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = "auto";
    field.current.style.height = `${field.current.scrollHeight}px`;
  }, [text]);

  const write = (text: string): void => setDraft(text ? { text, key: newKey() } : undefined);
  const attach = (files: FileList | null | undefined): void => {
    const chosen = [...(files ?? [])];
    if (chosen.length === 0) return;
    action.run(async () => {
      const added = await readAttachments(chosen, images);
      setImages((all) => [...all, ...added]);
    });
  };
  const send = (): void => {
    if (!canSend) return;
    write("");
    setImages([]);
    onSent();
    action.run(async () => {
      try {
        await gateway.request("chat.send", {
          sessionKey,
          message: text,
          attachments: images,
          idempotencyKey: key,
        });
      } catch (error) {
        const since = field.current?.value ?? "";
        setDraft(since && since !== text ? { text: `${text}\n${since}`, key: newKey() } : { text, key });
        setImages((added) => [...images, ...added]);
        throw error;
      }
    });
  };
  const stop = (): void => action.run(() => gateway.request("chat.abort", { sessionKey }));

  function onKeyDown(event: KeyboardEvent): void {
    // This key belongs to the input method. Safari ends the composition first, and tells only by code 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Escape" && running) stop();
    if (event.key !== "Enter" || event.shiftKey || !hasKeyboard()) return;
    event.preventDefault();
    send();
  }

  return (
    <div class="composer">
      <Problem text={action.problem} />
      <div class="box">
        {images.length > 0 && (
          <ul class="attached">
            {images.map((image, index) => (
              <li key={index}>
                <img src={image.content} alt={image.name} />
                <IconButton
                  class=""
                  label={t(`Remove ${image.name}`, `${image.name} 빼기`)}
                  path={CROSS}
                  onClick={() => setImages(images.toSpliced(index, 1))}
                />
              </li>
            ))}
          </ul>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          multiple
          accept={IMAGE_TYPES.join()}
          onChange={({ currentTarget }) => {
            attach(currentTarget.files);
            currentTarget.value = "";
          }}
        />
        <IconButton
          label={t("Attach images", "이미지 첨부")}
          path={PICTURE}
          onClick={() => picker.current?.click()}
        />
        <textarea
          ref={field}
          rows={1}
          value={text}
          aria-label={t("Message", "메시지")}
          placeholder={t("Write a message…", "메시지를 입력하세요…")}
          onInput={(event) => write(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onPaste={(event) => attach(event.clipboardData?.files)}
          onDrop={(event) => {
            if (event.dataTransfer?.files.length) event.preventDefault();
            attach(event.dataTransfer?.files);
          }}
        />
        {running && <IconButton class="" label={t("Stop", "중지")} path="M6 6h12v12H6z" onClick={stop} />}
        <IconButton
          class="primary"
          label={t("Send", "보내기")}
          path="M12 19V5M6 11l6-6 6 6"
          disabled={!canSend}
          onClick={send}
        />
      </div>
    </div>
  );
}
