import { setTimeout as sleep } from "node:timers/promises";

/** For scripts, which cannot use the test runner's own way to wait. */
export async function until(check) {
  for (let waited = 0; !(await check()); waited += 20) {
    if (waited > 20_000) throw new Error(`Timed out: ${check}`);
    await sleep(20);
  }
}
