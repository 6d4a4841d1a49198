import type { ErrorCode } from '#contract/errors';

const STATUS: Record<ErrorCode, number> = {
  invalid: 400,
  unauthorized: 401,
  code_required: 401,
  password_required: 403,
  forbidden: 403,
  origin_not_registered: 403,
  not_found: 404,
  method_not_allowed: 405,
  request_timeout: 408,
  conflict: 409,
  payload_too_large: 413,
  unsupported_media_type: 415,
  idempotency_key_reused: 422,
  rate_limited: 429,
  internal: 500,
  database_unavailable: 503,
};

interface Details {
  /** Replaces the code's usual text. */
  message?: string;
  errors?: Record<string, string>;
  hint?: string;
  retryAfterSeconds?: number;
}

/** Thrown anywhere under /api/, it becomes the JSON error answer. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;

  constructor(
    readonly code: ErrorCode,
    readonly details: Details = {},
  ) {
    super(details.message ?? code);
    this.status = STATUS[code];
  }
}
