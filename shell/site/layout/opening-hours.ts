export const PHONE_HOURS = 'Poniedziałek–piątek, 9:00-17:00';
