/**
 * A sentence of the product in both languages. `{name}` stands for any text, which is carried over as it is.
 * `{}` stands for nothing, and marks where the source joins the English from parts.
 */
export type Template = readonly [english: string, korean: string];

/** Notices and short replies, by code. Transcripts keep the English, so old ones are translated too. */
export const NOTICES: Readonly<Record<string, Template>> = {
  compacted: ["Older history was summarised to make room.", "자리를 만들기 위해 오래된 대화를 요약했어요."],
  reply_cut: [
    "The reply was cut off at the model's output limit. Ask it to go on.",
    "모델의 출력 한도에서 답이 끊겼어요. 이어서 해 달라고 하세요.",
  ],
  reply_empty: ["The model sent an empty reply.", "모델이 빈 답을 보냈어요."],
  model_loading: ["Waiting for {model}, which is still loading.", "{model} 모델을 불러오는 중이에요."],
  model_slow: [
    "{model} did not answer in time. Trying again.",
    "{model} 모델이 제때 답하지 않아 다시 시도해요.",
  ],
  model_busy: [
    "{model} is busy. Trying again in {seconds} s.",
    "{model} 모델이 바빠서 {seconds}초 뒤에 다시 시도해요.",
  ],
  model_switched: ["{used} answered in place of {first} ({cause}).", "{first} 대신 {used} 모델이 답했어요."],
  files_changed: [
    "📝 Changed {files}. To take it back: /undo, or `openclaw undo`.",
    "📝 바뀐 파일: {files}. 되돌리려면 /undo를 보내세요.",
  ],
  files_not_undoable: ["Changed, but cannot be undone: {files}.", "바뀌었지만 되돌릴 수 없는 파일: {files}"],
  commands_not_undoable: [
    "What commands change cannot be undone here. {reason}",
    "여기서는 명령이 바꾼 내용을 되돌릴 수 없어요.",
  ],
  facts_not_saved: ["Could not save lasting facts to memory: {reason}", "기억할 내용을 저장하지 못했어요."],
  pinned: ["Pinned {rule}", "고정했어요: {rule}"],
  job_added: [
    'Scheduled "{name}". {estimate}',
    '"{name}" 예약을 만들었어요. 비용은 예약 목록에서 볼 수 있어요.',
  ],
  job_changed: ['Changed the job "{name}". {estimate}', '"{name}" 예약을 바꿨어요.'],
  job_failed: ['The job "{name}" failed: {reason}', '"{name}" 예약이 실패했어요.'],
  job_free: ["It costs nothing for now.{reason}", "지금은 비용이 들지 않아요."],
  job_allowance: ["Its allowance is used up.", "이 예약에 정해 둔 한도를 다 썼어요."],
  job_noted: ["Noted for the session's next turn.", "세션의 다음 대화에 전달하도록 적어 뒀어요."],
  nobody_to_ask: [
    "Denied: this {tool} call needs approval, and nobody is there to give it.{advice}",
    "{tool} 호출에는 승인이 필요한데 물어볼 사람이 없어 거부했어요.",
  ],
  file_marked: [
    "{file} was written after reading outside text, so this session asks before it sends anything away.{advice}",
    "{file} 파일은 외부 글을 읽은 뒤에 작성됐어요. 그래서 이 세션은 밖으로 보내기 전에 물어봐요. /exposure로 검토할 수 있어요.",
  ],
  extension_failed: ['The extension "{name}" failed to {reason}', '"{name}" 확장에서 오류가 났어요.'],
  mcp_away: ['MCP server "{name}" is not available: {reason}', '"{name}" MCP 서버를 쓸 수 없어요.'],
  nothing_waiting: ["Nothing is waiting.", "기다리는 요청이 없어요."],
  paired: ["You are in. Send your message again.", "승인됐어요. 메시지를 다시 보내 주세요."],
};

/** What an error means, by its code. The English message, which has the particulars, is shown beside it. */
export const ERRORS: Readonly<Record<string, string>> = {
  aborted: "중지했어요.",
  approval_not_found: "그 요청은 이미 답했거나 만료됐어요.",
  budget_exceeded: "사용 한도에 도달해서 멈췄어요. 한도를 올리거나 다음 기간까지 기다려 주세요.",
  channel_invalid: "채팅 앱에 연결하지 못했어요. 토큰과 주소를 확인해 주세요.",
  channel_refused: "채팅 앱이 메시지를 받지 않았어요.",
  config_changed: "그사이 설정이 바뀌었어요. 다시 시도해 주세요.",
  config_invalid: "설정 값이 올바르지 않아 저장하지 않았어요.",
  context_overflow: "대화가 모델의 컨텍스트보다 길어요. /compact로 요약하거나 새 대화를 시작하세요.",
  disconnected: "게이트웨이와 연결이 끊겼어요. 연결되면 다시 시도해 주세요.",
  empty_input: "메시지가 비어 있어요.",
  file_changed: "그사이 파일이 바뀌었어요. 다시 읽은 뒤에 시도해 주세요.",
  grant_refused: "그 대상에는 접근을 허용할 수 없어요.",
  invalid_schedule: "이미 지났거나 올 수 없는 시각이에요. 시각과 시간대를 확인해 주세요.",
  model_auth: "모델 제공자가 키를 받지 않았어요. API 키를 확인해 주세요.",
  model_billing: "모델 제공자의 잔액이나 결제에 문제가 있어요.",
  model_invalid_request: "모델 제공자가 요청을 받지 않았어요.",
  model_network: "모델 서버에 연결하지 못했어요. 주소와 네트워크를 확인해 주세요.",
  model_not_found: "제공자에 그런 모델이 없어요. 모델 이름을 확인해 주세요.",
  model_overflow: "대화가 모델의 컨텍스트보다 길어요.",
  model_overloaded: "모델 서버에 문제가 있어요. 잠시 뒤에 다시 시도해 주세요.",
  model_rate_limit: "모델 제공자의 요청 한도에 걸렸어요. 잠시 뒤에 다시 시도해 주세요.",
  model_refused: "모델이 답하기를 거부했어요.",
  model_timeout: "모델이 제때 답하지 않았어요.",
  model_unknown: "알 수 없는 모델이에요. 제공자/모델 형식의 이름을 확인해 주세요.",
  needs_migration: "먼저 `openclaw migrate`로 기존 데이터를 옮겨야 해요.",
  no_channel: "보낼 채팅 앱이 없어요. 먼저 채팅 앱을 연결해 주세요.",
  no_sandbox: "이 컴퓨터에서는 샌드박스를 쓸 수 없어요.",
  price_unknown: "모델 가격을 몰라 달러 한도를 지킬 수 없어요. 가격을 설정하거나 토큰 한도를 쓰세요.",
  queue_full: "기다리는 메시지가 너무 많아요. 잠시 뒤에 보내 주세요.",
  rehearsal_conflict: "리허설 뒤에 파일이 바뀌어서 적용하지 않았어요.",
  session_not_found: "아직 대화가 없는 세션이에요.",
  shutting_down: "게이트웨이가 종료하는 중이에요.",
  skill_edited: "설치한 뒤에 수정된 스킬이라 그대로 뒀어요.",
  skill_registry: "스킬 저장소에 연결하지 못했어요.",
  step_limit: "한 번에 할 수 있는 단계 수를 넘어서 멈췄어요. 이어서 해 달라고 하세요.",
  storage_failed: "저장소에 쓰지 못했어요. 디스크 공간과 데이터베이스를 확인해 주세요.",
  timeout: "제한 시간을 넘어서 멈췄어요.",
  tool_loop: "같은 도구 호출을 되풀이해서 멈췄어요.",
  turn_not_found: "끝난 대화가 아직 없어요.",
  turn_open: "끝나지 않은 답이 있어요. 메시지를 보내거나 /stop으로 멈춰 주세요.",
  unauthorized: "토큰이 맞지 않아요.",
  unreachable: "게이트웨이에 연결할 수 없어요.",
};

/** For the codes that have no sentence of their own. The first that fits counts. */
export const FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/_not_found$/, "찾을 수 없어요. 이름을 확인해 주세요."],
  [/_exists$|_taken$/, "같은 이름이 이미 있어요."],
  [/^invalid_|_invalid$/, "입력한 값이 올바르지 않아요. 확인한 뒤 다시 시도해 주세요."],
  [/too_large$|^too_many_/, "크기나 개수가 한도를 넘었어요."],
  [/_denied$|_refused$|not_allowed$/, "허용되지 않은 동작이에요."],
  [/^/, "요청을 처리하지 못했어요."],
];
