import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Field, Form, type Values } from "../../ui/form.js";
import { t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Loaded, Outcome } from "../../ui/states.js";

export function Model(): VNode {
  const { gateway, agent } = usePage();
  const listing = useRequest("models.list", { agentId: agent.id });
  const known = useRequest("setup.providers", {});
  const switching = useAction();
  const { primary, models = [] } = listing.data ?? {};
  const usable = models.filter(({ available }) => available).map(({ provider, id }) => `${provider}/${id}`);
  return (
    <>
      <section class="card">
        <h2>{t("In use", "사용 중인 모델")}</h2>
        <Loaded request={listing}>
          {() => (
            <p>
              {primary && !primary.startsWith("offline/") ? (
                <code>{primary}</code>
              ) : (
                t("No model is connected yet.", "아직 연결한 모델이 없어요.")
              )}
            </p>
          )}
        </Loaded>
        {usable.length > 0 && (
          <Form
            class="line"
            action={switching}
            submit={t("Switch", "바꾸기")}
            onSubmit={({ model = "" }) => gateway.request("models.set", { agentId: agent.id, model })}
          >
            <Field required name="model" list="models" label={t("Another model", "다른 모델")} />
            <datalist id="models">
              {usable.map((ref) => (
                <option key={ref} value={ref} />
              ))}
            </datalist>
          </Form>
        )}
      </section>
      <Loaded request={known}>{({ providers }) => <Connect providers={providers} />}</Loaded>
    </>
  );
}

function Connect({ providers }: Result<"setup.providers">): VNode {
  const { gateway, agent } = usePage();
  const [id, setId] = useState(providers[0]?.id ?? "custom");
  const action = useAction<string>();
  const chosen = providers.find((one) => one.id === id);
  async function connect({ model = "", ...given }: Values, form: HTMLFormElement): Promise<string> {
    const provider = { id, model, ...given, ...(!chosen && { api: "openai-completions" }) };
    const ref = `${id}/${model}`;
    const done = await gateway.request("setup.run", {
      agentId: agent.id,
      provider,
      check: true,
      byPerson: true,
    });
    // That sets the default, which an agent with a model of its own does not follow.
    if (done.model !== ref) await gateway.request("models.set", { agentId: agent.id, model: ref });
    Object.assign(form.elements.namedItem("apiKey") ?? {}, { value: "" });
    return ref;
  }
  return (
    <section class="card">
      <h2>{t("Connect a model", "모델 연결하기")}</h2>
      <p class="muted">
        {t(
          "One short message tests it. Nothing is saved unless it answers.",
          "짧은 메시지 하나로 시험해 보고, 답이 올 때만 저장해요.",
        )}
      </p>
      <label class="field">
        {t("Provider", "제공자")}
        <select value={id} onChange={(event) => setId(event.currentTarget.value)}>
          {providers.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
          <option value="custom">{t("Another OpenAI-compatible server", "그 밖의 OpenAI 호환 서버")}</option>
        </select>
      </label>
      <Form key={id} action={action} onSubmit={connect} submit={t("Test and save", "시험하고 저장")}>
        {(!chosen || chosen.local) && (
          <Field
            required
            name="baseUrl"
            type="url"
            label={t("Address", "주소")}
            defaultValue={chosen?.baseUrl}
          />
        )}
        <Field
          required
          name="model"
          label={t("Model name", "모델 이름")}
          defaultValue={chosen?.defaultModel}
        />
        <Field
          name="apiKey"
          type="password"
          label={t("API key", "API 키")}
          placeholder={t("Empty keeps the key that is set", "비워 두면 기존 키를 써요")}
        />
      </Form>
      <Outcome
        text={
          action.result &&
          t(
            `${action.result} answered, and is now in use.`,
            `${action.result} 모델이 답했어요. 이제 이 모델을 써요.`,
          )
        }
      />
    </section>
  );
}
