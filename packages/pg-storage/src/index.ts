export { type PostgresOptions, type PostgresStorage, postgresStorage } from "./storage.js";
