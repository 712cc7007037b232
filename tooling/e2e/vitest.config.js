import shared from "@openclaw/vitest-config";

// These tests mostly wait for other processes, so two at a time pays even on two cores.
export default { ...shared, test: { ...shared.test, maxWorkers: 2 } };
