// One line for each channel.
export { confirmationChannel } from './confirmation';
export { expiryChannel } from './expiry';
export { failedReplyChannel } from './failed-reply';
export { handoverChannel } from './handover';
export { reminderChannel } from './reminder';
export { staffChannel } from './staff';
export { webhookChannel } from './webhook';
