export { notificationsWhere } from "./notifications.ts";
export { outboxOf } from "./outbox.ts";
