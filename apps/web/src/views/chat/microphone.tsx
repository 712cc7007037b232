import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../../ui/action.js";
import { IconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";

const MICROPHONE = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4";

/** One press starts a recording, and the next hands it over. */
export function Microphone({ action, onRecorded }: { action: Action; onRecorded(file: File): void }): VNode {
  const [recorder, setRecorder] = useState<MediaRecorder>();
  const latest = useRef(onRecorded);
  latest.current = onRecorded;
  // The microphone must not stay on when the view is left.
  useEffect(() => () => release(recorder), [recorder]);

  async function start(): Promise<void> {
    const started = new MediaRecorder(await listen(), { audioBitsPerSecond: 32_000 });
    started.ondataavailable = ({ data }) => {
      const extension = /^audio\/(ogg|webm)/.exec(data.type)?.[1] ?? "m4a";
      if (data.size > 0) latest.current(new File([data], `voice.${extension}`, { type: data.type }));
    };
    started.onstop = () => setRecorder(undefined);
    started.start();
    setRecorder(started);
  }

  return (
    <IconButton
      class={recorder ? "primary" : "plain"}
      label={
        recorder ? t("Finish recording", "녹음 끝내기") : t("Record with the microphone", "마이크로 녹음")
      }
      path={recorder ? "M5 12l5 5 9-10" : MICROPHONE}
      disabled={!recorder && action.busy}
      onClick={() => (recorder ? recorder.stop() : action.run(start))}
    />
  );
}

function release(recorder: MediaRecorder | undefined): void {
  for (const track of recorder?.stream.getTracks() ?? []) track.stop();
}

async function listen(): Promise<MediaStream> {
  if (!isSecureContext)
    throw new Error(
      t("A browser records only over HTTPS or on localhost.", "녹음은 HTTPS나 localhost에서만 할 수 있어요."),
    );
  return navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
    throw new Error(
      t(
        "There is no microphone, or this page may not use it.",
        "마이크가 없거나 이 페이지에 마이크 권한이 없어요.",
      ),
    );
  });
}
