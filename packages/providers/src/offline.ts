import { type Model, textContent, textOf } from "@openclaw/core";

interface Loaded {
  identity?: string;
  files: string[];
  skills: string[];
}

const ENGLISH = {
  label: "[offline model] No language model is connected, so this is a fixed reply.",
  identity: "Agent",
  files: "Files loaded",
  skills: "Skills",
  none: "none",
  connect:
    "To connect a model, run `openclaw onboard`, or set a key such as ANTHROPIC_API_KEY or OPENAI_API_KEY.",
};

const KOREAN: typeof ENGLISH = {
  label: "[오프라인 모델 · offline] 연결된 언어 모델이 없어 정해진 답을 보여 드립니다.",
  identity: "에이전트",
  files: "불러온 파일",
  skills: "스킬",
  none: "없음",
  connect:
    "모델을 연결하려면 `openclaw onboard`를 실행하거나 ANTHROPIC_API_KEY, OPENAI_API_KEY 같은 키를 설정하세요.",
};

const ZERO = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** Answers when no model is connected. It is no language model: it shows what was loaded, and says so. */
export function offlineModel(describe: () => Promise<Loaded>): Model {
  return {
    provider: "offline",
    id: "echo",
    api: "offline",
    contextWindow: 200_000,
    price: async () => ZERO,
    async respond({ messages }, { onDelta }) {
      const asked = textOf(messages.findLast(({ role }) => role === "user")?.content ?? []);
      const words = /\p{Script=Hangul}/u.test(asked) ? KOREAN : ENGLISH;
      const { identity, files, skills } = await describe();
      const facts = [
        ...(identity ? [`${words.identity}: ${identity}`] : []),
        `${words.files}: ${files.join(", ") || words.none}`,
        `${words.skills}: ${skills.join(", ") || words.none}`,
      ];
      const text = [words.label, facts.join("\n"), words.connect].join("\n\n");
      onDelta({ type: "text", text });
      return { content: textContent(text), stopReason: "stop", usage: ZERO };
    },
  };
}
