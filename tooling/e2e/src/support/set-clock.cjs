// Preloaded into the CLI: its clock starts at CLOCK, so that what expires is as fresh as when it was stored.
const RealDate = Date;
const offset = RealDate.parse(process.env.CLOCK) - RealDate.now();

globalThis.Date = class extends RealDate {
  constructor(...args) {
    super(...(args.length > 0 ? args : [RealDate.now() + offset]));
  }

  static now() {
    return RealDate.now() + offset;
  }
};
