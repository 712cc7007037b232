import { t } from "../../ui/i18n.js";

/** In base64 this still fits one frame of the gateway's. */
const MAX_MIB = 18;

export interface Attachment {
  fileName: string;
  bytes: number;
  mimeType: string;
  /** A data URL. */
  content: string;
}

export async function readAttachments(files: File[], attached: Attachment[]): Promise<Attachment[]> {
  const sizes = [...files.map(({ size }) => size), ...attached.map(({ bytes }) => bytes)];
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_MIB * 1024 * 1024) {
    throw new Error(
      t(
        `A message takes up to ${MAX_MIB} MiB of files.`,
        `파일은 메시지 하나에 ${MAX_MIB} MiB까지 첨부할 수 있어요.`,
      ),
    );
  }
  return Promise.all(files.map(read));
}

function read(file: File): Promise<Attachment> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ fileName: file.name, bytes: file.size, mimeType: file.type, content: String(reader.result) });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
