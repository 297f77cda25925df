from agents import Agent, function_tool


@function_tool
def get_weather(city: str) -> str:
    """Get the weather in a city."""
    return f"It is sunny in {city}."


agent = Agent(name="Forecaster", instructions="You tell the weather.", model="gpt-4o-mini", tools=[get_weather])
