// The floor for --version and --help: a Node process that does nothing.
