const ROOMS = [
  { name: 'Focus', seats: 2, hourly_cents: 2500 },
  { name: 'Studio', seats: 8, hourly_cents: 4000 },
  { name: 'Forum', seats: 20, hourly_cents: 9000 },
];
const PERCENT_OFF = { basic: 0, pro: 20 };

function priceOf(name, tier, hours) {
  const room = ROOMS.find((candidate) => candidate.name === name);
  if (!room) throw new Error(`there is no room named ${name}`);
  if (!Object.hasOwn(PERCENT_OFF, tier)) throw new Error(`there is no tier named ${tier}`);
  return Math.round((room.hourly_cents * hours * (100 - PERCENT_OFF[tier])) / 100);
}

/** Each conversation starts with no bookings, so their ids are the same on every run. */
export function openTools() {
  const bookings = new Map();
  const tools = {
    list_rooms({ people }) {
      return { rooms: ROOMS.filter((room) => room.seats >= people) };
    },

    get_quote({ room, tier, hours }) {
      return { room, tier, hours, price_cents: priceOf(room, tier, hours) };
    },

    book_room({ room, tier, start, hours }) {
      const total_cents = priceOf(room, tier, hours);
      const booking = { booking_id: `BK-${bookings.size + 1}`, status: 'confirmed', total_cents, room, start, hours };
      bookings.set(booking.booking_id, booking);
      return booking;
    },

    cancel_booking({ booking_id }) {
      const booking = bookings.get(booking_id);
      if (booking?.status !== 'confirmed') throw new Error(`there is no open booking ${booking_id}`);
      booking.status = 'cancelled';
      return { booking_id, status: booking.status, refund_cents: booking.total_cents };
    },
  };
  return tools;
}

function define(name, description, properties) {
  const parameters = { type: 'object', properties, required: Object.keys(properties) };
  return { type: 'function', function: { name, description, parameters } };
}

const stay = { room: { type: 'string' }, tier: { enum: Object.keys(PERCENT_OFF) }, hours: { type: 'integer' } };

export const TOOL_DEFINITIONS = [
  define('list_rooms', 'Lists the rooms that seat this many people.', { people: { type: 'integer' } }),
  define('get_quote', 'Gives the price of a room.', stay),
  define('book_room', 'Books a room.', { ...stay, start: { type: 'string', description: 'YYYY-MM-DDTHH:MM' } }),
  define('cancel_booking', 'Cancels a booking and refunds it.', { booking_id: { type: 'string' } }),
];
