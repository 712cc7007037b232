import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { drawn, longPdf, pdf } from "../../../../../tooling/e2e/src/support/sample-files.js";
import { call, testGateway, WORKSPACE } from "../../gateway.fixture.js";

it("reads a document in pages", async () => {
  const gateway = await testGateway({}, { files: { [`${WORKSPACE}/a.pdf`]: longPdf(30) } });
  await gateway.say("read it", call("read", { path: "a.pdf" }));
  const [, offset] = /offset=(\d+)/.exec(gateway.sent().at(-1));
  expect(gateway.sent().at(-1)).toMatch(/^\[Page 1\]\n\nClause 1\.0 /);
  await gateway.say("go on", call("read", { path: "a.pdf", offset: Number(offset) }));
  expect(gateway.sent().at(-1)).toContain("Clause 30.49 ");
});

it("refuses text in another encoding until it is named", async () => {
  // The last syllable is one that Windows adds to EUC-KR.
  const files = { [`${WORKSPACE}/a.csv`]: Buffer.from("c0ccb8a72c8c63", "hex") };
  const gateway = await testGateway({}, { files });
  const read = (encoding) =>
    gateway.say("read", call("read", { path: "a.csv", encoding })).then(() => gateway.sent().at(-1));
  expect(await read(undefined)).toMatch(/not UTF-8.*euc-kr/);
  expect(await read("euc-kr")).toBe("이름,똠");
  expect(await read("klingon")).toContain("is no encoding");
});

it("fetches a document, whatever its server calls it", async () => {
  const padded = Buffer.concat([pdf([drawn("Annual report")]), Buffer.alloc(3_000_000, " ")]);
  const server = createServer((_, response) => response.setHeader("content-type", "text/plain").end(padded));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const gateway = await testGateway({ tools: { web: { fetch: { allowPrivateHosts: ["127.0.0.1"] } } } });
  await gateway.say(`fetch http://${host}/get`, call("web_fetch", { url: `http://${host}/get`, offset: 10 }));
  const page = JSON.parse(gateway.sent().at(-1));
  expect(page).toMatchObject({
    extractor: "pdf",
    length: 13,
    text: expect.stringContaining("Annual report"),
  });
});

it("searches documents under memory/, and names those that it cannot read", async () => {
  const lease = pdf([drawn("The deposit is refundable")]);
  const files = {
    [`${WORKSPACE}/memory/lease.pdf`]: lease,
    [`${WORKSPACE}/memory/bad.docx`]: "x",
    "~/private.pdf": lease,
  };
  const gateway = await testGateway({}, { files });
  symlinkSync(gateway.path("~/private.pdf"), gateway.path(`${WORKSPACE}/memory/link.pdf`));
  const { results, warnings } = await gateway.request("memory.search", { query: "deposit" });
  expect(results.map(({ path }) => path)).toEqual(["memory/lease.pdf"]);
  expect(warnings.join()).toMatch(/bad\.docx is damaged.*outside the workspace/);
});

it("is exposed by a file that someone sent earlier, and not by the owner's own", async () => {
  const gateway = await testGateway(
    {},
    { files: { [`${WORKSPACE}/inbound/a.txt`]: "a", [`${WORKSPACE}/b.txt`]: "b" } },
  );
  const exposureAfter = async (path) => {
    await gateway.say("read", call("read", { path }));
    return (await gateway.request("sessions.get", { key: "main" })).exposure?.cause;
  };
  expect([await exposureAfter("b.txt"), await exposureAfter("inbound/a.txt")]).toEqual([
    undefined,
    "the file inbound/a.txt",
  ]);
});
