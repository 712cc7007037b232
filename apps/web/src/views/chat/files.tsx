import type { Attachment } from "@openclaw/core";
import { linkedFiles, withMediaLinks } from "@openclaw/internal";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { Markdown } from "../../ui/markdown.js";
import { useLoad } from "../../ui/request.js";

const isPicture = ({ mimeType }: { mimeType: string }): boolean => mimeType.startsWith("image/");

/** A file that someone sent. A picture shows as the model got it. */
export function SentFile({ attachment }: { attachment: Attachment }): VNode {
  const { gateway, agent } = usePage();
  const { name, shown } = attachment;
  const preview = shown.length === 1 ? shown.find(isPicture) : undefined;
  const linkTo = async ({ id, mimeType }: { id: string; mimeType: string }): Promise<string> =>
    (await gateway.request("attachments.link", { agentId: agent.id, id, name, mimeType })).url;
  const { data: [url, source] = [] } = useLoad(
    () => Promise.all([linkTo(attachment), preview && linkTo(preview)]),
    [gateway, attachment.id],
  );
  return (
    <a class="file" href={url} target="_blank" rel="noopener noreferrer">
      {source ? <img src={source} alt={name} loading="lazy" /> : `📎 ${name}`}
    </a>
  );
}

/** A reply, in which the files of the workspace that it attaches or links can be opened. */
export function Reply({ text }: { text: string }): VNode {
  const { gateway, agent } = usePage();
  const { data: files } = useLoad(async () => {
    const paths = linkedFiles(text);
    if (paths.length === 0) return undefined;
    return (await gateway.request("attachments.linkFiles", { agentId: agent.id, paths })).files;
  }, [gateway, text]);
  const links = useMemo(() => new Map(files?.map(({ path, url }) => [path, location.origin + url])), [files]);
  return (
    <>
      <Markdown text={withMediaLinks(text)} links={links} />
      {files?.filter(isPicture).map(({ name, url }) => (
        <img key={url} class="file" src={url} alt={name} loading="lazy" />
      ))}
    </>
  );
}
