export { notificationsWhere } from "./notifications.ts";
export { outboxOf } from "./outbox.ts";
export { describeMailFault, smtpTransport } from "./email.ts";
