// An exercise in the fragment of a link: "#v1=", then its JSON, gzipped, in URL-safe base64.
// Browsers send no fragment to the server. The checksum of gzip shows a link that was cut.

import { Refusal } from "../notices.js";
import { say } from "../words.js";
import { MAX_BYTES, MAX_MEGABYTES, readSharedExercise } from "./exercise.js";

const VERSION = 1;
const MAX_LENGTH = 64_000;

export const isLink = (fragment) => fragment.startsWith("#v");

export async function toFragment(exercise) {
  const json = new Blob([JSON.stringify(exercise)]);
  const packed = json.stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (text.length > MAX_LENGTH || json.size > MAX_BYTES) throw tooLarge();
  return `#v${VERSION}=${text}`;
}

export async function fromFragment(fragment) {
  // Mail and chat programs may escape the "=", or take in the full stop after a link.
  const [, version, text] = fragment.match(/^#v(\d*)(?:=|%3D)?(.*?)[.,;:!?)\]>]*$/is);
  if (version > VERSION) throw new Refusal(say.LATER_VERSION());
  if (text.length > MAX_LENGTH) throw tooLarge();
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return readSharedExercise(
      JSON.parse(await unzip(Uint8Array.from(binary, (c) => c.charCodeAt(0)))),
    );
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say.LINK_DAMAGED());
  }
}

/** It stops at the limit, as a short link can unpack to a thousand times its size. */
async function unzip(bytes) {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const chunks = [];
  for (let size = 0; size <= MAX_BYTES; size += chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
  }
  await reader.cancel();
  throw tooLarge();
}

const tooLarge = () =>
  new Refusal(say.LINK_TOO_LARGE({ characters: MAX_LENGTH, megabytes: MAX_MEGABYTES }));
