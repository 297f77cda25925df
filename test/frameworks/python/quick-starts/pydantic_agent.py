from pydantic_ai import Agent

agent = Agent("openai:gpt-4o-mini", instructions="You tell the weather.")


@agent.tool_plain
def get_weather(city: str) -> str:
    """Get the weather in a city."""
    return f"It is sunny in {city}."
