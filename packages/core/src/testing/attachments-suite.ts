import type { AttachmentStore } from "../storage/attachment-store.js";
import { expectSame, type Suite } from "./conformance.js";

const ID = "ab".repeat(32);

/** What every `AttachmentStore` must do. Give each check an empty one. */
export const attachmentsSuite: Suite<AttachmentStore> = {
  async "keeps any bytes, once, until they are removed"(store) {
    const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
    await Promise.all([store.put("a", ID, bytes), store.put("a", ID, bytes)]);
    expectSame([...((await store.get("a", ID)) ?? [])], [...bytes]);
    expectSame(
      (await store.list("a")).map(({ id, bytes }) => [id, bytes]),
      [[ID, 256]],
    );
    await store.remove("a", ID);
    await store.remove("a", ID);
    expectSame([await store.get("a", ID), await store.list("a")], [undefined, []]);
  },

  async "gives nothing of another agent's, or for what is no id"(store) {
    await store.put("a", ID, Uint8Array.of(1));
    const found = [
      await store.get("b", ID),
      await store.get("b", `../../a/attachments/${ID}`),
      await store.list("b"),
    ];
    expectSame(found, [undefined, undefined, []]);
  },
};
