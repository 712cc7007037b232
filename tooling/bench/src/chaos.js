import { chaos } from "@openclaw/e2e/chaos";
import { startPostgres } from "@openclaw/test-postgres";
import { median } from "./measure.js";

const ROUND = ["kill", "freeze", "kill", "restart", "kill", "freeze", "crash"];
const ROUNDS = 4;
/** The default. */
const LEASE_SECONDS = 10;

export async function run() {
  const postgres = await startPostgres();
  const faults = Array(ROUNDS).fill(ROUND).flat();
  const { counts, wrong, takeoverMs, backMs } = await chaos(postgres, {
    faults,
    leaseSeconds: LEASE_SECONDS,
    sessions: 24,
    calmMs: 3000,
  }).finally(() => postgres.remove());

  const times = (name) => faults.filter((fault) => fault === name).length;
  const spread = (values) => `median ${median(values)} ms, longest ${Math.max(...values)} ms`;
  console.table({
    "gateways killed": times("kill"),
    "gateways frozen past their lease": times("freeze"),
    "database restarts": times("restart"),
    "database crashes": times("crash"),
    ...counts,
    ...wrong,
  });
  console.log(
    `Takeover of all a gateway's sessions, with a lease of ${LEASE_SECONDS} s: ${spread(takeoverMs)}`,
  );
  console.log(`All gateways ready after the database is back: ${spread(backMs)}`);
  if (Object.values(wrong).some(Boolean)) process.exitCode = 1;
}
