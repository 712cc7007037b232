export { type ChannelHarness, channelSuite } from "./channel-suite.js";
