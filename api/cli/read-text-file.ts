import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { errorCode, OperatorError } from '#platform/operator-error';

/** Stops reading at `maxBytes`, and then throws `tooLarge`. */
export async function readTextFile(
  file: string,
  maxBytes: number,
  tooLarge: Error,
): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: maxBytes })).catch((error: unknown) => {
    throw new OperatorError(`${file} cannot be read (${errorCode(error)}).`);
  });
  if (bytes.length > maxBytes) throw tooLarge;
  if (!isUtf8(bytes)) {
    throw new OperatorError(`${file} is not in UTF-8. Save it again in that encoding.`);
  }
  return new TextDecoder().decode(bytes);
}
