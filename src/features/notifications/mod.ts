export { after, DeliveryRounds, HOLD_MS, retryDelayMs, waitWhile, whileHeld } from "./delivery-rounds.ts";
export { describeMailFault, smtpTransport } from "./email.ts";
export { notificationsWhere } from "./notifications.ts";
export { outboxOf } from "./outbox.ts";
