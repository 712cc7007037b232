import { t } from "../../ui/i18n.js";

export const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** In base64 this still fits one frame of the gateway's. */
const MAX_MIB = 15;

export interface Attachment {
  name: string;
  bytes: number;
  mimeType: string;
  /** A data URL. */
  content: string;
}

export async function readAttachments(files: File[], attached: Attachment[]): Promise<Attachment[]> {
  const other = files.find(({ type }) => !IMAGE_TYPES.includes(type));
  if (other) {
    throw new Error(
      t(
        `Cannot attach ${other.name}. Choose a PNG, JPEG, GIF or WebP image.`,
        `${other.name}: PNG, JPEG, GIF, WebP 이미지만 첨부할 수 있어요.`,
      ),
    );
  }
  const sizes = [...files.map(({ size }) => size), ...attached.map(({ bytes }) => bytes)];
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_MIB * 1024 * 1024) {
    throw new Error(
      t(
        `A message takes up to ${MAX_MIB} MiB of images.`,
        `이미지는 메시지 하나에 ${MAX_MIB} MiB까지 첨부할 수 있어요.`,
      ),
    );
  }
  return Promise.all(files.map(read));
}

function read(file: File): Promise<Attachment> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, bytes: file.size, mimeType: file.type, content: String(reader.result) });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
