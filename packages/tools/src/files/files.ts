export type FileEntry =
  | { kind: "file"; size: number }
  | { kind: "folder" }
  | { kind: "link"; target: string }
  | { kind: "special" };

/**
 * All the I/O of the file tools. Paths are absolute, and the tools resolve links themselves through
 * `inspect`, so no method has to follow one.
 */
export interface Files {
  /** Undefined when nothing is there. */
  inspect(path: string): Promise<FileEntry | undefined>;
  /** The names in a folder, in any order. */
  list(path: string): Promise<string[]>;
  read(path: string): Promise<Uint8Array>;
  /** Creates parent folders. A reader sees the old content or the new, never a part. */
  write(path: string, content: Uint8Array): Promise<void>;
  /** Removes a file or a link. */
  remove(path: string): Promise<void>;
}
