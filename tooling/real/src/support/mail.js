import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { freePort, scratchDir, startServer } from "./process.js";

const reaches = (port) => {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "data").finally(() => socket.destroy());
};

async function startDovecot(port) {
  const dir = scratchDir();
  // Dovecot serves no mail as root.
  const user = userInfo().uid === 0 ? "nobody" : userInfo().username;
  const [uid, gid, group] = ["-u", "-g", "-gn"].map((flag) =>
    execFileSync("id", [flag, user], { encoding: "utf8" }).trim(),
  );
  for (const name of ["", "mail", "mail/new", "mail/cur", "mail/tmp"]) {
    mkdirSync(join(dir, name), { recursive: true });
    chmodSync(join(dir, name), 0o777);
  }
  const settings = `base_dir = ${dir}/run
    state_dir = ${dir}/state
    log_path = /dev/stderr
    protocols = imap
    listen = 127.0.0.1
    ssl = no
    disable_plaintext_auth = no
    auth_failure_delay = 0
    first_valid_uid = 1
    default_login_user = ${user}
    default_internal_user = ${user}
    default_internal_group = ${group}
    mail_location = maildir:${dir}/mail
    passdb {\n driver = static\n args = password=secret\n }
    userdb {\n driver = static\n args = uid=${uid} gid=${gid} home=${dir}\n }
    service anvil {\n chroot =\n }
    service imap-login {\n chroot =\n inet_listener imap {\n port = ${port}\n }\n }\n`;
  writeFileSync(join(dir, "dovecot.conf"), settings);
  const args = ["-F", "-c", join(dir, "dovecot.conf")];
  return {
    dir,
    ...(await startServer({
      program: process.env.DOVECOT_BIN ?? "/usr/sbin/dovecot",
      args,
      dir,
      isUp: () => reaches(port),
    })),
  };
}

/** Dovecot holds the agent's mailbox, and Mailpit takes what it sends. */
export async function mailServers() {
  const [imap, smtp, http] = [await freePort(), await freePort(), await freePort()];
  const dovecot = await startDovecot(imap);
  const call = (path, init) =>
    fetch(`http://127.0.0.1:${http}/api/v1/${path}`, init).then((response) => response.json());
  const mailpit = await startServer({
    program: process.env.MAILPIT_BIN ?? "mailpit",
    args: [
      `--smtp=127.0.0.1:${smtp}`,
      `--listen=127.0.0.1:${http}`,
      "--smtp-auth-accept-any",
      "--smtp-auth-allow-insecure",
      "--smtp-disable-rdns",
      "--disable-version-check",
      "--enable-chaos",
      "--smtp-allowed-recipients=@example.com$",
    ],
    dir: scratchDir(),
    isUp: () => call("messages").then(() => reaches(smtp)),
  });
  let count = 0;
  async function sent() {
    const { messages } = await call("messages?limit=1000");
    return Promise.all(
      messages.reverse().map(async ({ ID }) => ({
        ...(await call(`message/${ID}`)),
        headers: await call(`message/${ID}/headers`),
      })),
    );
  }
  return {
    config: {
      ...{
        address: "claw@example.org",
        password: "secret",
        authservId: "mx.test",
        allowFrom: ["owner@example.com"],
      },
      ...{ imap: { host: "127.0.0.1", port: imap }, smtp: { host: "127.0.0.1", port: smtp } },
    },
    sent,
    texts: async () => (await sent()).map(({ Text }) => Text),
    /** Delivers a mail as a receiving server would, and gives its Message-ID. */
    say(text, { headers = [], result = "pass" } = {}) {
      const name = `${1_700_000_000 + count++}.test`;
      const head = [
        `Authentication-Results: mx.test; dmarc=${result} header.from=example.com`,
        "From: owner@example.com",
        "Subject: Plan",
        `Message-ID: <${name}@example.com>`,
      ];
      writeFileSync(join(dovecot.dir, "mail/tmp", name), [...head, ...headers, "", text].join("\r\n"));
      renameSync(join(dovecot.dir, "mail/tmp", name), join(dovecot.dir, "mail/new", name));
      return `<${name}@example.com>`;
    },
    refuseSenders: (Probability) =>
      call("chaos", { method: "PUT", body: JSON.stringify({ Sender: { ErrorCode: 451, Probability } }) }),
    close: () => Promise.all([dovecot.stop(), mailpit.stop()]),
  };
}
