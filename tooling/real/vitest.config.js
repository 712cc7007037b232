import shared from "@openclaw/vitest-config";

// The servers want the processor, so files take turns, and the limits allow for a busy machine.
export default {
  ...shared,
  test: { ...shared.test, fileParallelism: false, testTimeout: 180_000, hookTimeout: 180_000 },
};
