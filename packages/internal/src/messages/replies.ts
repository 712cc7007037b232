import type { Template } from "./catalogue.js";

/** The part of the catalogue that slash commands, chat apps and the terminal say. */
export const REPLIES: Readonly<Record<string, Template>> = {
  stopped: ["Stopped.", "중지했어요."],
  nothing_running: ["Nothing is running.", "실행 중인 작업이 없어요."],
  session_started: ["Started a new session.", "새 세션을 시작했어요."],
  session_started_with: ["Started a new session with {model}.", "{model} 모델로 새 세션을 시작했어요."],
  nothing_to_compact: ["There is nothing to compact yet.", "아직 요약할 대화가 없어요."],
  compacted_now: [
    "Compacted the context from about {before} to {after} tokens.",
    "컨텍스트를 약 {before} 토큰에서 {after} 토큰으로 줄였어요.",
  ],
  session_model: ["This session's model: {model}.", "이 세션의 모델: {model}"],
  session_thinking: ["This session's {}thinking level{}: {level}.", "이 세션의 생각 수준: {level}"],
  session_queue: ["This session's {}queue mode{}: {mode}.", "이 세션의 대기 방식: {mode}"],
  nothing_to_undo: ["Nothing to {}undo{}.", "되돌릴 것이 없어요."],
  nothing_to_redo: ["Nothing to {}redo{}.", "다시 적용할 것이 없어요."],
  command_interrupted: [
    "A restart interrupted that command. Send it again if it has not taken effect.",
    "재시작 때문에 명령이 끊겼어요. 적용되지 않았다면 다시 보내 주세요.",
  ],
  no_reply: [
    "The model ended its turn without a reply. Ask again, or start afresh with /new.",
    "모델이 답 없이 끝냈어요. 다시 물어보거나 /new로 새로 시작하세요.",
  ],
  not_answered: ["I could not answer that ({code}).", "답하지 못했어요 ({code})."],
  not_taken: ["I could not take that message ({code}).", "메시지를 받지 못했어요 ({code})."],
  job_retry: [
    "`openclaw cron run {id}` tries it again.",
    "`openclaw cron run {id}` 명령으로 다시 시도할 수 있어요.",
  ],
  job_quiet: [
    "You will not be told of further failures until it has worked again.{pause}",
    "다시 성공할 때까지는 실패를 더 알리지 않아요.",
  ],
  pairing: [
    "This assistant is private. Your id is `{id}`. Its owner can let you in within the hour:",
    "개인용 비서예요. 내 ID는 `{id}`이고, 소유자가 한 시간 안에 아래 명령으로 승인할 수 있어요.",
  ],

  approval: ["Approval needed", "승인이 필요해요"],
  approval_job: ["Approval needed{} for a {}scheduled job", "예약 작업에 승인이 필요해요"],
  approval_subagent: ["Approval needed{} for a {}sub-agent", "하위 에이전트에 승인이 필요해요"],
  run_sandboxed: ["Run this command {}in the sandbox{}?", "이 명령을 샌드박스에서 실행할까요?"],
  run_unconfined: ["Run this command {}with your full rights{}?", "이 명령을 내 모든 권한으로 실행할까요?"],
  allow_once: ["Allow once", "이번만 허용"],
  allow_always: ["Always", "항상 허용"],
  deny: ["Deny", "거부"],
  allowed: ["Allowed.", "허용했어요."],
  denied: ["Denied.", "거부했어요."],
  question_closed: ["This question is no longer open.", "이미 끝난 요청이에요."],
  owner_only: ["Only the owner can answer this.", "소유자만 답할 수 있어요."],
  keys_always: ["[y]es once, [a]lways, [N]o:", "[y] 이번만 허용, [a] 항상 허용, [N] 거부:"],
  keys_once: ["[y]es, [N]o:", "[y] 허용, [N] 거부:"],

  error: ["Error:", "오류:"],
  thinking: ["thinking…", "생각 중…"],
  broke_off: ["(The reply broke off.)", "(답이 중간에 끊겼어요.)"],
  leave: [
    "Press Ctrl-C again, or Ctrl-D, to leave.",
    "나가려면 Ctrl-C를 한 번 더 누르거나 Ctrl-D를 누르세요.",
  ],
  chat_keys: [
    "/help for commands · /attach <path> · Tab completes · Ctrl-C stops a reply · Ctrl-D leaves",
    "/help 명령 목록 · /attach <경로> · Tab 자동 완성 · Ctrl-C 답 중지 · Ctrl-D 나가기",
  ],
  not_sent: [
    "The message was not sent; press ↑ to get it back.",
    "메시지를 보내지 못했어요. ↑를 누르면 다시 나와요.",
  ],
  attached: ["Attached to your next message: {files}", "다음 메시지에 첨부해요: {files}"],
  cancelled_unsaved: ["Cancelled. Nothing was saved.", "취소했어요. 아무것도 저장하지 않았어요."],
  cancelled_unchanged: ["Cancelled. Nothing was changed.", "취소했어요. 아무것도 바꾸지 않았어요."],
  first_run: [
    "First-run setup began in this session. Go on with `{chat}`, or get it back later with `{setup}`.",
    "이 세션에서 첫 설정이 시작됐어요. 이어서 하려면 `{chat}`, 나중에 다시 하려면 `{setup}` 명령을 실행하세요.",
  ],
};

/** By command, the English that `/help` gives for it, and the Korean. */
export const HELP: Readonly<Record<string, Template>> = {
  new: ["Start a new session (also /reset)", "새 세션 시작 (/reset도 같아요)"],
  stop: ["Stop the running turn and drop waiting messages", "답을 멈추고 기다리는 메시지 버리기"],
  compact: [
    "Summarise older history now; add words to say what matters",
    "오래된 대화 요약. 중요한 점을 뒤에 적을 수 있어요",
  ],
  model: [
    "Show or set this session's model: provider/model, an alias or default",
    "세션의 모델 보기·바꾸기: 제공자/모델, 별칭 또는 default",
  ],
  think: ["Show or set {}thinking level{}: {values} or default", "생각 수준 보기·바꾸기: {values}, default"],
  queue: ["Show or set {}queue mode{}: {values} or default", "대기 방식 보기·바꾸기: {values}, default"],
  status: ["Show the session, its model and how full its context is", "세션, 모델, 컨텍스트 사용량 보기"],
  context: ["Show what the context is made of", "컨텍스트 구성 보기"],
  usage: ["Show tokens and cost, against the caps", "토큰, 비용, 한도 보기"],
  tools: ["List the tools that the agent has here", "쓸 수 있는 도구 보기"],
  approve: ["Answer a question: {usage}", "승인 요청에 답하기: {usage}"],
  undo: [
    "Take back what the last turn did to your files: {usage}",
    "마지막 답이 바꾼 파일 되돌리기: {usage}",
  ],
  redo: ["Take back the last undo", "되돌린 것을 다시 적용하기"],
  pin: ["Keep a rule word for word, for good", "규칙을 그대로 고정하기"],
  pins: ["List pinned rules", "고정한 규칙 보기"],
  unpin: ["Remove a pinned rule by its id", "고정한 규칙을 ID로 지우기"],
  skill: ["Use a skill: {usage}", "스킬 쓰기: {usage}"],
  access: ["List, add or remove grants: {usage}", "접근 권한 보기·추가·삭제: {usage}"],
  exposure: [
    "Review what was written after reading outside text: {usage}",
    "외부 글을 읽은 뒤 작성된 내용 검토: {usage}",
  ],
  rehearse: ["Try a message without its effects: {usage}", "실제로 바꾸지 않고 미리 해 보기: {usage}"],
};
