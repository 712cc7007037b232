packages:
  - apps/*
  - packages/*
  - tooling/*

# Versions that more than one package uses. Each is the newest major that runs on Node 20.
catalog:
  "@types/node": ^20.19.0
  "@types/ws": ^8.18.1
  diff: ^8.0.4
  fast-check: ^4.11.1
  json5: ^2.2.3
  openai: ^6.0.0
  picomatch: ^4.0.7
  tsup: ^8.5.0
  typescript: ^7.1.2
  undici: ^6.29.2
  vitest: ^4.1.12
  ws: ^8.23.4
  yaml: ^2.9.1
  zod: ^4.6.7

engineStrict: true
updateNotifier: false
onlyBuiltDependencies:
  - esbuild

# The tests use only pi's session reader. Its model SDKs and terminal code would only weigh on the install.
overrides:
  "@mariozechner/pi-coding-agent>@mariozechner/clipboard": "-"
  "@mariozechner/pi-coding-agent>@mariozechner/pi-agent-core": "-"
  "@mariozechner/pi-coding-agent>@mariozechner/pi-ai": "-"
  "@mariozechner/pi-coding-agent>@mariozechner/pi-tui": "-"
  "@mariozechner/pi-coding-agent>@silvia-odwyer/photon-node": "-"
  "@mariozechner/pi-coding-agent>jiti": "-"
  # Documents are only read. These are for drawing them, recognising text, and kordoc's own server.
  "kordoc>@huggingface/transformers": "-"
  "kordoc>@hyzyla/pdfium": "-"
  "kordoc>@modelcontextprotocol/sdk": "-"
  "kordoc>onnxruntime-node": "-"
  "kordoc>pdfjs-dist": "-"
  "kordoc>puppeteer-core": "-"
  "kordoc>sharp": "-"
  "pdfjs-dist>@napi-rs/canvas": "-"
