/** One flat folder, which the CLI's build copies. It reads the metafile for the third-party notices. */
export default {
  entry: { page: "src/main.tsx", style: "src/styles/index.css" },
  publicDir: "public",
  format: "esm",
  platform: "browser",
  target: ["chrome123", "firefox121", "safari17.5"],
  noExternal: [/./],
  splitting: false,
  minify: true,
  metafile: true,
  clean: true,
  silent: true,
};
