export const LINK_VERSION = 1;

/** `#board=VERSION.CHECKSUM.DATA`, where the data is a board file, deflated and in URL-safe base 64. */
export function hashOf(deflated: Uint8Array): string {
  const data = btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `#board=${LINK_VERSION}.${checksum(data)}.${data}`;
}

/** FNV-1a. Deflate alone would turn some damaged links into a different board without complaint. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
