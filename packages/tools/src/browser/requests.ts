import type { Dialog } from "playwright-core";
import { mayGive } from "./act.js";
import type { Seen } from "./look.js";
import type { Tab } from "./tab.js";
import { filesToUpload } from "./transfers.js";

// What a page asks of its user: an answer to a dialog, or files. Either can be given beforehand.

export async function answer(tab: Tab): Promise<Seen> {
  const { accept = true, promptText } = tab.call.args;
  if (promptText) await mayGive(tab, undefined, `answer a dialog with ${JSON.stringify(promptText)}`);
  const { origin } = new URL(tab.page.url());
  const respond = (dialog: Dialog): Promise<void> =>
    accept && new URL(tab.page.url()).origin === origin ? dialog.accept(promptText) : dialog.dismiss();
  const { dialog } = tab;
  tab.dialog = undefined;
  if (dialog) await respond(dialog);
  else tab.onDialog = respond;
  return { more: dialog ? "Answered." : "The next dialog gets this answer." };
}

export async function upload(tab: Tab): Promise<Seen> {
  const { page, call } = tab;
  const { paths = [], ref, selector } = call.args;
  const files = await filesToUpload(paths, call);
  const what = `upload ${paths.join(", ")}`;
  const target = ref || selector ? tab.find(call.args) : undefined;
  await mayGive(tab, target, what);
  if (!target) {
    tab.onChooser = async (chooser) => {
      const { consent, context, rules } = tab.call;
      await consent.require((await chooser.element().ownerFrame()) ?? page.mainFrame(), what, context, rules);
      await chooser.setFiles(files);
    };
    return { more: "The next file chooser gets these files." };
  }
  await tab.step(async () => {
    if (await target.evaluate((element) => element.matches("input[type=file]")))
      return target.setInputFiles(files);
    tab.onChooser = async () => {};
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), target.click()]);
    await chooser.setFiles(files);
  });
  return { more: "The files are chosen." };
}
