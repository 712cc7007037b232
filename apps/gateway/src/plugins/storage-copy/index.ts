import { definePlugin } from "../../plugin.js";

/** Copies everything between files and PostgreSQL. */
export const storageCopy = definePlugin({
  id: "storage-copy",
  methods: { storage: () => import("./methods.js") },
});
