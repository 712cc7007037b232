import type { ComponentChildren, VNode } from "preact";
import { t } from "../ui/i18n.js";
import { Problem } from "../ui/states.js";

export function SignIn(props: {
  problem: string | undefined;
  onToken(token: string): void;
  children: ComponentChildren;
}): VNode {
  return (
    <main class="sign-in">
      <img src="icon.svg" alt="" width={56} height={56} />
      <h1>OpenClaw</h1>
      <p class="muted">
        {t(
          "Enter the gateway's token, or open the link from",
          "게이트웨이 토큰을 입력하거나, 다음 명령이 알려 주는 링크를 여세요.",
        )}{" "}
        <code>openclaw dashboard</code>
      </p>
      <form
        class="line"
        onSubmit={(event) => {
          event.preventDefault();
          props.onToken(String(new FormData(event.currentTarget).get("token")).trim());
        }}
      >
        <input
          name="token"
          type="password"
          required
          autocomplete="current-password"
          aria-label={t("Token", "토큰")}
          placeholder={t("Token or password", "토큰 또는 비밀번호")}
        />
        <button type="submit" class="primary">
          {t("Connect", "연결")}
        </button>
      </form>
      <Problem text={props.problem && { code: "unauthorized", message: props.problem }} />
      <div class="line">{props.children}</div>
    </main>
  );
}
