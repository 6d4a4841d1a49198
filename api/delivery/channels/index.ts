// One line for each channel.
export { confirmationChannel } from './confirmation';
export { reminderChannel } from './reminder';
export { staffChannel } from './staff';
export { webhookChannel } from './webhook';
