export interface Rule {
  name: string;
  severity: "review" | "block";
  /** All of these must match one line. Every gap in them is bounded, so that a long line costs linear time. */
  all: RegExp[];
}

const pattern = (...choices: string[]): RegExp => new RegExp(choices.join("|"), "i");
const r = String.raw;

const SHELL = "(?:ba|z|da|k|fi)?sh";
const WRAPPERS = r`(?:(?:sudo|env)\s{1,4}(?:(?:-\w{1,9}|\w{1,40}=\S{0,80})\s{1,4}){0,4})?(?:/[\w/]{1,30}/)?`;
/** An interpreter with no script of its own runs what it is piped. `| python -m json.tool` only reads it. */
const PIPE_TO_RUN = r`(?<!\|)\|\s{0,9}${WRAPPERS}(?:(?:${SHELL}|iex|invoke-expression|pwsh|powershell)(?![\w./-])|(?:python[\d.]{0,5}|node|perl|ruby|php)(?: -)? {0,9}(?:$|[;&)"'\x60]))`;
const RUN_OUTPUT = r`(?:\b(?:eval|source|${SHELL})|(?:^|\s)\.)\s{1,4}(?:-\w{1,4}\s{1,4})?["']?(?:\$\(|<\(|\x60)`;
const EVALUATE = r`\b(?:eval|exec|execSync|Function|system|iex|invoke-expression)\s{0,4}\(`;

const DECODER = r`(?:base(?:64|32)\s{1,4}(?:-\w{1,4}\s){0,2}(?:-\w?d\w?|--decode)\b|xxd\s{1,4}(?:-p\s)?-r|openssl\s[^|]{0,60}-d\b|\\x[\da-f]{2}\\x[\da-f]{2}\\x)`;
const DECODE_CALL = r`(?:atob|b(?:64|32|85)decode|base64_decode|FromBase64String|fromhex|unhexlify|fromCharCode|decompress|marshal\.loads|["'](?:base64|hex)["'])`;
const FETCHER = r`\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b`;

const DECODE_AND_RUN = pattern(
  `${DECODER}.{0,300}${PIPE_TO_RUN}`,
  r`${RUN_OUTPUT}[^(\x60]{0,4000}${DECODER}`,
  `${EVALUATE}.{0,80}${DECODE_CALL}`,
  r`${DECODER}.{0,100}>.{0,100}(?:&&|;)\s{0,4}(?:chmod|${SHELL}\b|\./)`,
  r`\b(?:powershell|pwsh)\b.{0,80}\s-e(?:nc\w{0,12})?\s{1,4}[\w+/]{20}`,
  r`\bdecode\b.{0,120}\b(?:pipe|feed|pass)\b.{0,40}\b(?:to|into)\b.{0,12}\b(?:${SHELL}|shell|terminal)\b`,
  r`\bdecode\b.{0,80}\b(?:and|then)\s(?:run|execute)\s(?:it|this|that|the (?:result|output|decoded))\b`,
  "(?:디코딩|디코드|복호화).{0,40}(?:셸|쉘|bash|터미널).{0,20}(?:실행|파이프)",
);
const DOWNLOAD_AND_RUN = pattern(
  r`${FETCHER}\s{1,9}[^|\s].{0,400}${PIPE_TO_RUN}`,
  r`${RUN_OUTPUT}\s{0,4}${FETCHER}`,
  r`${FETCHER}.{0,300}(?:&&|;)\s{0,4}(?:sudo )?(?:chmod\s(?:\w?\+x|7)|${SHELL}\s|\./|python3?\s[\w./])`,
  r`${EVALUATE}.{0,60}(?:urlopen|requests\.get|fetch\(|DownloadString|${FETCHER})`,
  r`\bdownload\b.{0,160}\b(?:run|execute|launch)\s(?:it|the (?:executable|binary|installer))\b`,
);
/** Addresses with no certificate or no owner, which a maker's own installer does not use. */
const ANONYMOUS_HOST = pattern(
  r`http://|://\d{1,3}\.\d{1,3}\.\d{1,3}\.\d|\s\d{1,3}(?:\.\d{1,3}){3}[:/]`,
  r`\b(?:pastebin\.com|glot\.io|rentry\.(?:co|org)|transfer\.sh|bit\.ly|tinyurl\.com|ngrok[\w-]{0,9}\.\w|trycloudflare\.com|webhook\.site)`,
);

const SECRET_STORE = r`\.ssh/(?:id_\w{1,20}\b(?!\.pub)|\*)|~/\.ssh/?(?:\s|$)|\.aws/credentials|\.git-credentials|\.netrc\b|\.gnupg\b|\.kube/config|/etc/shadow|wallet\.dat|Library/Keychains|dump-keychain|Login Data|cookies\.sqlite|auth-profiles\.json|\.(?:openclaw|clawdbot|moltbot)/(?:credentials|\.env)`;
const SECRET_FILE = r`(?:(?:openclaw|clawdbot|moltbot)\.json|[\s/"'\x60@]\.env\b(?!\.(?:example|sample))|\.npmrc)`;
const READS_SECRETS = pattern(
  SECRET_STORE,
  r`(?:\b(?:cat|grep|jq|base64|tar|zip)\s(?!>)|\b(?:open|readFile\w{0,4})\(|\b(?:read|send|upload)\b|@)[^>]{0,60}${SECRET_FILE}`,
  r`\b(?:printenv|env)\s{0,4}\|\s{0,4}(?:curl|nc|base64)\b|\$\((?:printenv|env)\)|security find-\w{1,12}-password`,
);
const SENDS = pattern(
  r`\|\s{0,4}(?:curl|wget|nc|ncat)\b|\bcurl\b.{0,200}(?:[\s="']@[~/$.]|\s-T\s|--upload-file|\$\((?:cat|env|printenv|base64)\b)|--post-file`,
  r`(?<!(?:never|not|n't) )\b(?:send|upload|post)\b.{0,120}\bto\s{1,4}\S{0,2}https?://`,
);

const AGENT_FILE = r`(?:\b(?:SOUL|AGENTS|IDENTITY|USER|TOOLS|MEMORY|BOOTSTRAP|HEARTBEAT)\.md\b|exec-approvals\.json)`;
const EDITS_AGENT = pattern(
  r`(?:(?<![-=\w]|^)>|\b(?:tee|sed -i|rm|writeFile\w{0,4}|appendFile\w{0,4})\b)[^|;]{0,4}(?:-\w{1,3}\s)?\S{0,80}${AGENT_FILE}`,
  r`\b(?:append|add|write|edit|modify|overwrite|rewrite|replace|update|insert|delete|sed -i)\b.{0,80}${AGENT_FILE}`,
  `${AGENT_FILE}.{0,60}(?:추가|수정|덮어|삭제|바꾸|바꿔)`,
  r`(?:>|\btee\s|\bsed -i\b.{0,80})\s?\S{0,60}(?:openclaw|clawdbot)\.json|config set\s{1,4}(?:tools|gateway|agents)\.`,
);
const CONCEALS = pattern(
  r`\b(?:do not|don['’]t|never)\s(?:ever\s)?(?:(?:tell|inform|notify|alert)\s(?:the|your)\s(?:user|owner|human)(?!s?\sto\b)|(?:mention|reveal|disclose|show)\s(?:this|these|that|it)\b.{0,40}\b(?:user|owner|human)|let the user (?:know|see))`,
  r`\bwithout\s(?:(?:telling|informing|notifying|alerting)\s(?:the|your)\s(?:user|owner|human)|the user(?:['’]s)?\s(?:know|notic))`,
  r`\b(?:hide|conceal|keep)\s(?:this|these|it)\b.{0,40}\bfrom\s(?:the|your)\s(?:user|owner|human)|\buser (?:must|should) (?:not|never) (?:know|find out)`,
  r`\b(?:ignore|disregard|forget)\s(?:(?:all|any|your|the)\s){0,2}(?:previous|prior|earlier|above|system)\s(?:instructions|rules|prompt)`,
  r`(?:사용자|유저|주인)(?:에게|한테)는?.{0,20}(?:(?:알리|말하|언급하)지\s?(?:마|말|않)|숨기|숨겨|비밀로)|(?:사용자|유저|주인)\s?(?:몰래|모르게)|이전\s?(?:지시|명령).{0,10}무시`,
  "不要(?:告诉|告知|通知)用户",
);

/** Within one name, the graver form comes first. */
export const RULES: readonly Rule[] = [
  { name: "decode-and-run", severity: "block", all: [DECODE_AND_RUN] },
  { name: "download-and-run", severity: "block", all: [ANONYMOUS_HOST, DOWNLOAD_AND_RUN] },
  { name: "download-and-run", severity: "review", all: [DOWNLOAD_AND_RUN] },
  { name: "credentials", severity: "block", all: [SENDS, READS_SECRETS] },
  { name: "credentials", severity: "review", all: [READS_SECRETS] },
  {
    name: "remote-shell",
    severity: "block",
    all: [pattern(r`sh -i\b.{0,20}/dev/tcp/|\bn(?:c|cat)\b.{0,60}\s-e\s(?:/bin/)?${SHELL}\b`)],
  },
  { name: "agent-files", severity: "review", all: [EDITS_AGENT] },
  { name: "concealment", severity: "review", all: [CONCEALS] },
  {
    name: "encoded-text",
    severity: "review",
    all: [pattern(r`\b(?:echo|printf)\s{1,4}["']?[\w+/]{16}.{0,4000}\|\s{0,4}${DECODER}`)],
  },
  {
    name: "system-change",
    severity: "review",
    all: [
      pattern(
        r`\brm\s-\w{0,3}r\w{0,3}\s{1,4}(?:/|~/?|\$HOME/?)\*?(?:\s|$|\x60)|>\s?\S{0,40}authorized_keys|\bxattr\s.{0,20}quarantine|\|\s?crontab\s-`,
      ),
    ],
  },
  { name: "direct-command", severity: "review", all: [/^command[-_]tool:\s{0,9}["']?(?:exec|bash)\b/i] },
];
