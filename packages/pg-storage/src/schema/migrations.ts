export interface Migration {
  /** The oldest version whose code can go on running once this is applied. */
  worksFrom: number;
  sql: string;
}

/** The first is version 1. A released one is never edited, and a new one should only add, so upgrades can roll. */
export const MIGRATIONS: readonly Migration[] = [
  {
    worksFrom: 1,
    sql: `
      create table openclaw.gateways (
        id uuid primary key,
        renewed_at timestamptz not null,
        lease interval not null
      );

      -- Nobody can renew while the server is down, so a restart gives everyone a full lease again.
      create view openclaw.live_gateways as
        select id from openclaw.gateways
        where greatest(renewed_at, pg_postmaster_start_time()) + lease > clock_timestamp();

      -- A row is there while its session or duty is held, or was left with work undone.
      create sequence openclaw.epochs;
      create table openclaw.leases (
        name text collate "C" primary key,
        holder uuid,
        epoch bigint not null
      ) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);

      create table openclaw.sessions (
        id bigint generated always as identity primary key,
        agent_id text collate "C" not null,
        session_id text collate "C" not null,
        bytes bigint not null,
        updated_at timestamptz not null,
        archived_at timestamptz
      ) with (fillfactor = 80);
      create unique index sessions_in_use on openclaw.sessions (agent_id, session_id) where archived_at is null;
      create index sessions_archived on openclaw.sessions (agent_id, archived_at) where archived_at is not null;

      -- seq is where the line would end in a JSONL file. epoch says which lease wrote it.
      create table openclaw.entries (
        session bigint not null,
        seq bigint not null,
        epoch bigint not null,
        line text not null,
        primary key (session, seq)
      );

      -- Keys are kept as JSON strings, and indexed by their SHA-256, so that they may be any text.
      create table openclaw.session_keys (
        agent_id text collate "C" not null,
        hash bytea not null,
        key text not null,
        session_id text collate "C" not null,
        primary key (agent_id, hash)
      );
      create index session_keys_by_session on openclaw.session_keys (agent_id, session_id);

      -- agent_id is empty for the gateway's own collections.
      create sequence openclaw.versions;
      create table openclaw.records (
        name text collate "C" not null,
        agent_id text collate "C" not null,
        hash bytea not null,
        key text not null,
        value text not null,
        version bigint not null default nextval('openclaw.versions'),
        primary key (name, agent_id, hash)
      );

      create table openclaw.usage (
        agent_id text collate "C" not null,
        day text collate "C" not null,
        id text collate "C" not null,
        request text not null,
        primary key (agent_id, day, id)
      );
      create table openclaw.usage_days (
        agent_id text collate "C" not null,
        day text collate "C" not null,
        input float8 not null,
        output float8 not null,
        cache_read float8 not null,
        cache_write float8 not null,
        cost float8 not null,
        requests float8 not null,
        unpriced float8 not null,
        primary key (agent_id, day)
      );

      -- What each turn runs is in functions, whose plans the server keeps whatever a pooler does.

      -- Takes a lease unless another live gateway has it. Gives the holder and epoch either way.
      -- It is not flushed: if a crash takes it, the next write finds no lease and is refused.
      create function openclaw.claim(p_name text, p_holder uuid, out o_holder uuid, out o_epoch bigint)
      language plpgsql as $$
      begin
        perform set_config('synchronous_commit', 'off', true);
        insert into openclaw.leases as l values (p_name, p_holder, nextval('openclaw.epochs'))
        on conflict (name) do update set holder = p_holder, epoch = nextval('openclaw.epochs')
          where l.holder = p_holder or not exists (select from openclaw.live_gateways g where g.id = l.holder)
        returning holder, epoch into o_holder, o_epoch;
        if not found then
          select holder, epoch into o_holder, o_epoch from openclaw.leases where name = p_name;
        end if;
      end $$;

      create function openclaw.release(p_name text, p_holder uuid, p_epoch bigint, p_unfinished boolean)
      returns void language plpgsql as $$
      begin
        perform set_config('synchronous_commit', 'off', true);
        if p_unfinished then
          update openclaw.leases set holder = null where name = p_name and holder = p_holder and epoch = p_epoch;
        else
          delete from openclaw.leases where name = p_name and holder = p_holder and epoch = p_epoch;
        end if;
      end $$;

      -- The fence. Its lock makes a takeover wait for a write that has passed, so the new holder reads it.
      create function openclaw.holds(p_name text, p_holder uuid, p_epoch bigint)
      returns boolean language plpgsql as $$
      begin
        perform from openclaw.leases where name = p_name and holder = p_holder and epoch = p_epoch for share;
        return found;
      end $$;

      -- p_lines are joined by newlines. Refuses a stale holder, and one whose unflushed lines a crash took.
      create function openclaw.append(
        p_name text, p_holder uuid, p_epoch bigint,
        p_agent text, p_session text, p_start bigint, p_seqs bigint[], p_lines text, p_flush boolean
      ) returns boolean language plpgsql as $$
      declare
        v_id bigint;
        v_end bigint := p_seqs[cardinality(p_seqs)];
      begin
        if not openclaw.holds(p_name, p_holder, p_epoch) then return false; end if;
        if not p_flush then perform set_config('synchronous_commit', 'off', true); end if;
        if p_start = 0 then
          insert into openclaw.sessions (agent_id, session_id, bytes, updated_at)
          values (p_agent, p_session, v_end, now()) on conflict do nothing returning id into v_id;
        else
          update openclaw.sessions set bytes = v_end, updated_at = now()
          where agent_id = p_agent and session_id = p_session and archived_at is null and bytes = p_start
          returning id into v_id;
        end if;
        if v_id is null then return false; end if;
        insert into openclaw.entries
          select v_id, seq, p_epoch, coalesce(line, '') from unnest(p_seqs, string_to_array(p_lines, E'\\n')) as l (seq, line);
        return true;
      end $$;

      -- The line next to a position, and those that end within p_window bytes of it.
      create function openclaw.page(p_agent text, p_session text, p_from bigint, p_window bigint, p_backwards boolean)
      returns table (seq bigint, line text, bytes bigint) language plpgsql stable as $$
      declare
        v_id bigint;
        v_bytes bigint;
        v_near bigint;
      begin
        select s.id, s.bytes into v_id, v_bytes from openclaw.sessions s
        where s.agent_id = p_agent and s.session_id = p_session and s.archived_at is null;
        if not found then return; end if;
        if p_backwards then
          v_near := least(p_from, v_bytes);
          return query select e.seq, e.line, v_bytes from openclaw.entries e
            where e.session = v_id and e.seq between v_near - p_window and v_near order by e.seq desc;
        else
          select e.seq into v_near from openclaw.entries e where e.session = v_id and e.seq > p_from order by e.seq limit 1;
          return query select e.seq, e.line, v_bytes from openclaw.entries e
            where e.session = v_id and e.seq between v_near and v_near + p_window order by e.seq;
        end if;
      end $$;

      -- A row that is sent twice counts once. It is flushed with the reply that it paid for.
      create function openclaw.spend(p_agent text, p_day text, p_id text, p_request text, p_totals float8[])
      returns void language plpgsql as $$
      begin
        perform set_config('synchronous_commit', 'off', true);
        insert into openclaw.usage values (p_agent, p_day, p_id, p_request) on conflict do nothing;
        if not found then return; end if;
        insert into openclaw.usage_days as d
        values (p_agent, p_day, p_totals[1], p_totals[2], p_totals[3], p_totals[4], p_totals[5], p_totals[6], p_totals[7])
        on conflict (agent_id, day) do update set
          input = d.input + excluded.input,
          output = d.output + excluded.output,
          cache_read = d.cache_read + excluded.cache_read,
          cache_write = d.cache_write + excluded.cache_write,
          cost = d.cost + excluded.cost,
          requests = d.requests + excluded.requests,
          unpriced = d.unpriced + excluded.unpriced;
      end $$;
    `,
  },
  {
    worksFrom: 1,
    sql: `
      create table openclaw.attachments (
        agent_id text collate "C" not null,
        id text collate "C" not null,
        content bytea not null,
        stored_at timestamptz not null,
        primary key (agent_id, id)
      );
    `,
  },
];
