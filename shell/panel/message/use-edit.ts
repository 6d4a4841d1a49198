import type { UseMutationResult } from '@tanstack/react-query';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';

export type Edit = UseMutationResult<void, Error, object>;

/** Changes one field of a message. */
export function useEdit(id: string, field: 'status' | 'assignee' | 'answered' | 'outcome'): Edit {
  return useChange((body: object) => request('PUT', `${MESSAGES_URL}/${id}/${field}`, body));
}
