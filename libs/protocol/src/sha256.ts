import { toBase64 } from './base64.js';

/** Plain http has no `crypto.subtle`, and there a slower script is loaded. */
export async function sha256Of(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  return crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
    : (await import('./sha256-script.js')).sha256(bytes);
}

export async function hexHashOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return Array.from(await sha256Of(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** As a manifest gives a file's hash. */
export const integrityOf = async (bytes: Uint8Array<ArrayBuffer>): Promise<string> =>
  `sha256-${toBase64(await sha256Of(bytes))}`;
