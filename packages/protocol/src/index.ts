export {
  type ApiShape,
  type Client,
  createClient,
  GatewayError,
  type RequestOptions,
  type Transport,
} from "./client.js";
export {
  type ErrorShape,
  type EventFrame,
  type OperatorScope,
  type RequestFrame,
  type ResponseFrame,
  requestFrameSchema,
  SCOPES,
  type ServerFrame,
} from "./frames.js";
export { type ConnectParams, connectParamsSchema, type HelloOk, PROTOCOLS } from "./handshake.js";
export { type ConnectOptions, connect } from "./socket.js";
