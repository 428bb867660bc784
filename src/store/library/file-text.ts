import { create } from 'zustand';
import { pause } from '../play/pace';
import { useSession } from '../session/session';

export interface EncodingQuestion {
  name: string;
  bytes: Uint8Array;
  /** With no encoding, the file is not opened. */
  answer: (encoding?: string) => void;
}

export const useEncodingQuestion = create<{ asked: EncodingQuestion | null }>(() => ({
  asked: null,
}));

function askEncoding(name: string, bytes: Uint8Array): Promise<string | undefined> {
  // A file dropped on the question takes its place.
  useEncodingQuestion.getState().asked?.answer();
  if (useSession.getState().isRunning) pause();
  return new Promise((resolve) => {
    const answer = (encoding?: string): void => {
      useEncodingQuestion.setState({ asked: null });
      resolve(encoding);
    };
    useEncodingQuestion.setState({ asked: { name, bytes, answer } });
  });
}

/** The text of a file that the player gives. If it does not say its encoding, the player is asked. */
export async function textOf(file: File): Promise<string> {
  const { checkSize, decodeText, UnknownEncoding } = await import('../../files/text/decode');
  checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return decodeText(bytes);
  } catch (error) {
    const encoding = error instanceof UnknownEncoding && (await askEncoding(file.name, bytes));
    if (!encoding) throw error;
    return decodeText(bytes, encoding);
  }
}
