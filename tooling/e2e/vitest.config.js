import shared from "@openclaw/vitest-config";

/** These need a database server, or many processes, real clocks and kills. They belong to `npm run test:real`. */
const SLOW = ["commands", "postgres-*", "schedules", "switching", "telegram*", "trials*"].map(
  (name) => `src/${name}.test.ts`,
);

export default ({ mode }) => ({
  ...shared,
  test: {
    ...shared.test,
    ...(mode === "real" ? { include: SLOW } : { exclude: SLOW }),
    // These tests mostly wait for other processes, so two at a time pays even on two cores.
    maxWorkers: 2,
  },
});
