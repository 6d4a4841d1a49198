import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { refreshData } from './query-client';

/** A write. Data is read again after a failure too: a collision means that ours was out of date. */
export function useChange<Input = void, Answer = void>(
  write: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  return useMutation({ mutationFn: write, onSettled: refreshData });
}
