export { bareHost, credentialsOf, proxyFor } from "./choice.js";
export { connectTo, tunnel } from "./tunnel.js";
