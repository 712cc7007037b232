import { join } from "node:path";

const HOME_SECRETS = [
  ...[".ssh", ".gnupg", ".aws", ".azure", ".kube", ".docker", ".password-store", ".openclaw"],
  ...[".netrc", ".npmrc", ".pypirc", ".git-credentials", ".config/gh", ".config/gcloud", "Library/Keychains"],
];

/** Where programs keep their keys in a home directory. */
export function keyStoresIn(home: string): string[] {
  return HOME_SECRETS.map((name) => join(home, name));
}
