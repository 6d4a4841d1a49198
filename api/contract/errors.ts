export type ErrorCode =
  | 'invalid'
  | 'unauthorized'
  | 'code_required'
  | 'password_required'
  | 'forbidden'
  | 'origin_not_registered'
  | 'not_found'
  | 'method_not_allowed'
  | 'request_timeout'
  | 'conflict'
  | 'payload_too_large'
  | 'unsupported_media_type'
  | 'idempotency_key_reused'
  | 'rate_limited'
  | 'internal'
  | 'database_unavailable';

export interface ErrorBody {
  /** For the visitor, in their language. */
  message: string;
  code: ErrorCode;
  /** By field name. */
  errors?: Record<string, string>;
  /** For the page's developer, in English: the visitor's message cannot say how to mend it. */
  hint?: string;
}
