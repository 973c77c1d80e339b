/** The pattern for SCAN that matches just this text. */
export function escapeGlob(text: string): string {
  return text.replace(/[*?[\]\\]/g, '\\$&');
}

/** Whether only a part of the key decides its Cluster slot, whatever may follow it. */
export function hasHashTag(key: string): boolean {
  return /^[^{]*\{[^}]+\}/.test(key);
}
