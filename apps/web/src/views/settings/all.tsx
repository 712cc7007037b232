import { foldName } from "@openclaw/internal";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Search, useMore } from "../../ui/controls.js";
import { Form, type Values } from "../../ui/form.js";
import { isKorean, t } from "../../ui/i18n.js";
import { useLoad, useRequest } from "../../ui/request.js";
import { Badge, Details, Loaded, Outcome } from "../../ui/states.js";
import { type Key, keysOf, pathText } from "./keys.js";

/** What `config.get` gives in place of a secret. */
const HIDDEN = "__OPENCLAW_REDACTED__";

/** A form for each key of the config's schema, so a plugin's keys are here without any code for them. */
export function AllSettings(): VNode {
  const { gateway } = usePage();
  const schema = useLoad(() => gateway.request("config.schema", {}), [gateway]);
  const written = useRequest("config.get", {});
  const [search, setSearch] = useState("");
  const [limit, more] = useMore(30);
  const words = foldName(search).split(/\s+/);
  const keys = (schema.data && written.data ? keysOf(schema.data, written.data.config) : [])
    .filter(({ path }) => !["$schema", "meta", "wizard"].includes(path[0] ?? ""))
    .filter(({ path, schema }) =>
      words.every((word) => foldName(`${path.join(".")} ${schema.description}`).includes(word)),
    );
  return (
    <>
      <Search label={t("Search settings", "설정 검색")} onInput={setSearch} />
      <Loaded request={schema.problem ? schema : written}>
        {() => keys.slice(0, limit).map((key) => <Setting key={pathText(key.path)} {...key} />)}
      </Loaded>
      {more(keys.length > limit)}
    </>
  );
}

function Setting({ path: keys, schema, value }: Key): VNode {
  const { gateway } = usePage();
  const action = useAction<true>();
  const [name, path] = [keys.join("."), pathText(keys)];
  const isSecret = schema.secret || value === HIDDEN;
  const shown =
    isSecret || value === undefined ? "" : typeof value === "string" ? value : JSON.stringify(value);
  const [chosen = shown, setChosen] = useState<string>();
  const options = schema.type === "boolean" ? [true, false] : schema.enum;
  const fallback =
    schema.default === undefined
      ? t("Not set", "설정 안 함")
      : `${t("Default", "기본값")}: ${JSON.stringify(schema.default)}`;

  async function save({ raw }: Values, form: HTMLFormElement): Promise<true> {
    if (raw?.includes(HIDDEN)) {
      // Only a patch knows to keep the secrets that stand hidden in a list.
      const patch = keys.reduceRight((inner, key) => `{${JSON.stringify(key)}:${inner}}`, raw);
      await gateway.request("config.patch", { raw: patch });
    } else if (raw)
      await gateway.request("config.put", {
        path,
        raw: schema.type === "string" ? JSON.stringify(raw) : raw,
      });
    else if (value !== undefined && !isSecret) await gateway.request("config.unset", { path });
    if (isSecret) form.reset();
    return true;
  }
  return (
    <section class="card">
      <div>
        <code>{name}</code>{" "}
        {schema.reload === "restart" && <Badge>{t("Needs a restart", "재시작 필요")}</Badge>}
      </div>
      {isKorean() ? <Details text={schema.description} /> : <small>{schema.description}</small>}
      <Form key={shown} class="line" action={action} onSubmit={save} submit={t("Save", "저장")}>
        {options ? (
          <select
            class="grow"
            name="raw"
            aria-label={name}
            value={chosen}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            <option value="">{fallback}</option>
            {options.map(String).map((option) => (
              <option key={option}>{option}</option>
            ))}
          </select>
        ) : (
          <input
            name="raw"
            aria-label={name}
            type={(isSecret ? "password" : "text") as "text"}
            autocomplete={isSecret ? "new-password" : "off"}
            defaultValue={shown}
            placeholder={isSecret && value !== undefined ? t("Set, and hidden", "설정됨 (숨김)") : fallback}
          />
        )}
      </Form>
      <Outcome text={action.result && t("Saved.", "저장했어요.")} />
    </section>
  );
}
