import { chmodSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { testGateway } from "../gateway.fixture.js";
import { manageService } from "./manage.js";

/** As its manual describes it: `bootstrap` fails for a loaded service, and the others for one that is not. */
const LAUNCHCTL = `#!/bin/sh
case $1 in
  bootstrap) [ ! -e "$HOME/loaded" ] && echo > "$HOME/loaded" ;;
  bootout) rm "$HOME/loaded" ;;
  kickstart) [ -e "$HOME/loaded" ] && echo running > "$HOME/loaded" ;;
esac`;

it("starts and restarts under launchd, whether or not the service is loaded", async () => {
  const { env, path, read } = await testGateway({}, { files: { "~/bin/launchctl": LAUNCHCTL } });
  chmodSync(path("~/bin/launchctl"), 0o700);
  const { platform } = process;
  Object.defineProperty(process, "platform", { value: "darwin" });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
  const manage = (action) =>
    manageService(action, ["node"], { ...env, PATH: `${path("~/bin")}:${env.PATH}` });
  for (const action of ["install", "start", "restart", "stop", "restart"]) await manage(action);
  expect(read("~/loaded")).toBe("running\n");
});
