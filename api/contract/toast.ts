export const TOAST_VARIANTS = ['default', 'destructive'] as const;

export type ToastVariant = (typeof TOAST_VARIANTS)[number];

export interface ToastInput {
  title?: string;
  description?: string;
  variant?: ToastVariant;
}

/** The body of `POST /api/toasts`. */
export interface ToastCount {
  variant: ToastVariant;
}
