import { emptyHome } from "@openclaw/e2e/home";
import { modelServer } from "@openclaw/e2e/model-server";
import { complete, turnsPerSecond, WITH_HTTP } from "./http-client.js";
import { residentMb } from "./measure.js";

const SESSIONS = 1000;

export async function run() {
  const model = await modelServer(() => "ok", { record: false });
  const home = emptyHome({ ...model.config(), ...WITH_HTTP });
  const { url, child } = await home.gateway();

  const sizes = [];
  for (let batch = 0; batch < 10; batch++) {
    await turnsPerSecond(url, { turns: 2000 });
    sizes.push(residentMb(child.pid).toFixed(0));
  }
  console.log(`Memory after each 2,000 of 20,000 turns: ${sizes.join(", ")} MB`);

  // The model answers nobody until all have asked, so the sessions really are open at once.
  const waiting = [];
  model.answer = () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === SESSIONS)
        for (const answer of waiting) answer({ text: Array(50).fill("word ") });
    });
  const outcomes = await Promise.allSettled(
    Array.from({ length: SESSIONS }, (_, index) => complete(url, `user-${index}`)),
  );
  console.log(
    `Sessions streaming at once that completed: ${outcomes.filter(({ status }) => status === "fulfilled").length} of ${SESSIONS}`,
  );
  model.close();
  await home.remove();
}
