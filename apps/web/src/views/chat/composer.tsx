import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { useWork } from "../../ui/action.js";
import { CROSS, IconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { Problem } from "../../ui/states.js";
import { type Attachment, readAttachments } from "./attachments.js";
import type { Message } from "./message.js";
import { Microphone } from "./microphone.js";

const CLIP = "M17 7v9a5 5 0 0 1-10 0V6a3 3 0 0 1 6 0v10a1 1 0 0 1-2 0V8";

const hasKeyboard = (): boolean => !matchMedia("(pointer: coarse)").matches;

export function Composer({
  sessionKey,
  message,
  running,
  onSent,
}: {
  sessionKey: string;
  message: Message;
  running: boolean;
  onSent(): void;
}): VNode {
  const { gateway } = usePage();
  const [files, setFiles] = useState<Attachment[]>([]);
  const action = useWork();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const { text, key, write } = message;
  const canSend = !action.busy && (text.trim() !== "" || files.length > 0);

  useEffect(() => void (hasKeyboard() && field.current?.focus()), []);
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = "auto";
    field.current.style.height = `${field.current.scrollHeight}px`;
  }, [text]);

  const attach = (given: FileList | File[] | null | undefined): void => {
    const chosen = [...(given ?? [])];
    if (chosen.length === 0) return;
    action.run(async () => {
      const added = await readAttachments(chosen, files);
      setFiles((all) => [...all, ...added]);
    });
  };
  const send = (): void => {
    if (!canSend) return;
    onSent();
    action.run(async () => {
      await gateway.request("chat.send", {
        sessionKey,
        message: text,
        attachments: files,
        idempotencyKey: key,
      });
      message.sent(text);
      setFiles((all) => all.filter((file) => !files.includes(file)));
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
        {files.length > 0 && (
          <ul class="attached">
            {files.map((file, index) => (
              <li key={index}>
                {/^image\/(png|jpeg|gif|webp)$/.test(file.mimeType) ? (
                  <img src={file.content} alt={file.fileName} />
                ) : (
                  <span>{file.fileName}</span>
                )}
                <IconButton
                  class=""
                  label={t(`Remove ${file.fileName}`, `${file.fileName} 빼기`)}
                  path={CROSS}
                  onClick={() => setFiles(files.toSpliced(index, 1))}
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
          onChange={({ currentTarget }) => {
            attach(currentTarget.files);
            currentTarget.value = "";
          }}
        />
        <IconButton
          label={t("Attach files", "파일 첨부")}
          path={CLIP}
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
        <Microphone action={action} onRecorded={(file) => attach([file])} />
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
