// Preloaded into the built CLI: writes its commands to COMMANDS_FILE as it exits. `--help` would leave out the
// hidden flags, which scripts pass too, and would take a process for each command.
const { EventEmitter } = require("node:events");
const { writeFileSync } = require("node:fs");

const { on } = EventEmitter.prototype;
let program;

// Commander listens for each option that it is given, and the program's own come first.
EventEmitter.prototype.on = function (event, listener) {
  if (String(event).startsWith("option:")) program ??= this;
  return on.call(this, event, listener);
};

const outline = (command) => ({
  names: [command.name(), ...command.aliases()],
  options: command.options,
  args: command.registeredArguments,
  commands: command.commands.map(outline),
});

process.on("exit", () => writeFileSync(process.env.COMMANDS_FILE, JSON.stringify(outline(program))));
