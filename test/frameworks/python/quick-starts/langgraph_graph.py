from langchain.agents import create_agent


def get_weather(city: str) -> str:
    """Get the weather in a city."""
    return f"It is sunny in {city}."


agent = create_agent(model="openai:gpt-4o-mini", tools=[get_weather], system_prompt="You tell the weather.")
