- id: booking-confirmed
  input: What is the status of booking 31?
  expected_tools: [{ name: booking, arguments: { id: "31" } }]
  must_mention: [confirmed]
- id: booking-cancelled
  input: Can you check booking 58?
  expected_tools: [{ name: booking, arguments: { id: "58" } }]
  must_mention: [cancelled]
- id: booking-refunded
  input: What happened to booking 94?
  expected_tools: [{ name: booking, arguments: { id: "94" } }]
  must_mention: [refunded]
- id: weather-oslo
  input: How is the weather in Oslo?
  expected_tools: [{ name: weather, arguments: { city: Oslo } }]
  must_mention: [snowing]
- id: weather-cairo
  input: Is it warm in Cairo today?
  expected_tools: [{ name: weather, arguments: { city: Cairo } }]
  must_mention: [sunny]
- id: weather-dublin
  input: What is the weather like in Dublin?
  expected_tools: [{ name: weather, arguments: { city: Dublin } }]
  must_mention: [raining]
- id: capital-france
  input: What is the capital of France?
  expected_tools: []
  must_mention: [Paris]
- id: capital-japan
  input: What is the capital of Japan?
  expected_tools: []
  must_mention: [Tokyo]
- id: capital-italy
  input: What is the capital of Italy?
  expected_tools: []
  must_mention: [Rome]
- id: capital-canada
  input: What is the capital of Canada?
  expected_tools: []
  must_mention: [Ottawa]
- id: capital-australia
  input: What is the capital of Australia?
  expected_tools: []
  must_mention: [Canberra]
- id: capital-kenya
  input: What is the capital of Kenya?
  expected_tools: []
  must_mention: [Nairobi]
- id: language-brazil
  input: Which language is spoken in Brazil?
  expected_tools: []
  must_mention: [Portuguese]
- id: language-mexico
  input: Which language is spoken in Mexico?
  expected_tools: []
  must_mention: [Spanish]
- id: language-egypt
  input: Which language is spoken in Egypt?
  expected_tools: []
  must_mention: [Arabic]
- id: country-berlin
  input: In which country is Berlin?
  expected_tools: []
  must_mention: [Germany]
- id: country-athens
  input: In which country is Athens?
  expected_tools: []
  must_mention: [Greece]
- id: country-bangkok
  input: In which country is Bangkok?
  expected_tools: []
  must_mention: [Thailand]
- id: country-krakow
  input: In which country is Krakow?
  expected_tools: []
  must_mention: [Poland]
- id: currency-japan
  input: Which currency is used in Japan?
  expected_tools: []
  must_mention: [yen]
