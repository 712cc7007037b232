import { expect, it, onTestFinished, vi } from "vitest";
import { connect } from "./index.js";

it("says what to pass where there is no global WebSocket", async () => {
  vi.stubGlobal("WebSocket", undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  await expect(connect({ url: "ws://127.0.0.1:0" })).rejects.toMatchObject({
    code: "INVALID_REQUEST",
    message: expect.stringContaining("`ws` package"),
  });
});
