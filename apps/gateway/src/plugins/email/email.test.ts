import { expect, it } from "vitest";
import { readMail } from "./incoming.js";

const PASS = "Authentication-Results: mx.test; dkim=pass header.d=example.com";
const read = (headers, body = "Hello") =>
  readMail(
    Buffer.concat([
      Buffer.from([...headers, "From: Owner <Owner@example.com>", "", ""].join("\r\n")),
      Buffer.from(body),
    ]),
    "1:1",
    {
      address: "claw@example.org",
      authservId: "mx.test",
    },
  );

it.each([
  [[PASS], true],
  [["Authentication-Results: mx.test 1;\r\n spf=pass (ok) smtp.mailfrom=owner@example.com"], true],
  [["Authentication-Results: mx.test; dmarc=pass (p=none) header.from=example.com"], true],
  [[], false],
  [[PASS.replace("mx.test", "mx.other")], false],
  [[`${PASS}.other.test`], false],
  [[`${PASS}; dmarc=fail header.from=example.com`], false],
  [["Authentication-Results: mx.test; dkim=none", PASS], false],
  [["Authentication-Results: mx.test; spf=fail (; dkim=pass header.d=example.com )"], false],
  [
    [
      'Authentication-Results: mx.test; spf=fail smtp.mailfrom="; dkim=pass header.d=example.com "@other.test',
    ],
    false,
  ],
  [[PASS, "From: other@example.com"], false],
  [[PASS, "Auto-Submitted: auto-replied"], false],
  [[PASS, "Auto-Submitted: no"], true],
  [[PASS, "List-Id: <news.example.com>"], false],
])("%j is answered: %s", async (headers, isAnswered) => {
  expect((await read(headers)).message?.sender.id).toBe(isAnswered ? "owner@example.com" : undefined);
});

it("reads EUC-KR, with the syllables that Windows adds", async () => {
  const headers = [
    PASS,
    "Subject: =?ks_c_5601-1987?B?vsiz5w==?=",
    "Content-Type: text/plain; charset=euc-kr",
  ];
  expect((await read(headers, Buffer.from("c7d1b1db8c63", "hex"))).message.text).toBe(
    "Subject: 안녕\n\n한글똠",
  );
});

it.each([
  "Yes.\n\nOn Mon, 1 Jan 2024, Claw\n<claw@example.org> wrote:\n> Old\n> text",
  "Yes.\n\n2024년 1월 1일 (월) 오전 9:00, <claw@example.org>님이 작성:\n\n> Old",
  "Yes.\n-----Original Message-----\nOld",
  "Yes.\n________________________________\nFrom: Claw\nSent: Monday\n\nOld",
  "> Old\nYes.",
])("leaves the history out of %j", async (body) => {
  expect((await read([PASS, "Subject: Re: Plan", "In-Reply-To: <a@x>"], body)).message.text).toBe(
    "Subject: Re: Plan\n\nYes.",
  );
});
