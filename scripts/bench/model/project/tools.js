const BOOKINGS = { 31: 'confirmed', 58: 'cancelled', 94: 'refunded' };
const WEATHER = { Oslo: 'snowing', Cairo: 'sunny', Dublin: 'raining' };

const FUNCTIONS = {
  booking: { description: 'the status of a booking', parameter: 'id', run: ({ id }) => BOOKINGS[id] },
  weather: { description: "today's weather in a city", parameter: 'city', run: ({ city }) => WEATHER[city] },
};

export const TOOLS = Object.entries(FUNCTIONS).map(([name, { description, parameter }]) => ({
  type: 'function',
  function: {
    name,
    description,
    parameters: { type: 'object', properties: { [parameter]: { type: 'string' } }, required: [parameter] },
  },
}));

export function runTool({ name, arguments: json }) {
  try {
    return FUNCTIONS[name].run(JSON.parse(json)) ?? 'unknown';
  } catch (error) {
    return `Error: ${error.message}`;
  }
}
