export { BUILT_IN_PROVIDERS, type BuiltInProvider } from "./catalog/built-in.js";
export { type Catalog, type CatalogOptions, createCatalog, type ModelInfo } from "./catalog/catalog.js";
export { type ModelsConfig, modelsSchema } from "./catalog/schema.js";
export { anthropic, type ModelOptions, ollama, openaiCompatible, openaiResponses } from "./factories.js";
export { offlineModel } from "./offline.js";
