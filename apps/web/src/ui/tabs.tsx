import type { FunctionComponent, VNode } from "preact";
import { usePage } from "../shell/page.js";
import { link } from "../shell/route.js";
import { Heading } from "./controls.js";

type Tab = [id: string, title: string, Body: FunctionComponent];

/** A view made of tabs. The chosen tab and session are in the address. */
export function Tabs({ view, title, tabs }: { view: string; title: string; tabs: [Tab, ...Tab[]] }): VNode {
  const { agent, params } = usePage();
  const [current, , Body] = tabs.find(([id]) => id === params.get("tab")) ?? tabs[0];
  const session = params.get("session");
  return (
    <div class="view">
      <Heading title={title} />
      <div class="tabs">
        {tabs.map(([tab, label]) => (
          <a
            key={tab}
            href={link(view, { agent: agent.id, tab, ...(session && { session }) })}
            aria-current={tab === current ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </div>
      <Body key={session} />
    </div>
  );
}
