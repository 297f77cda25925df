from google.adk.agents.llm_agent import Agent


def get_weather(city: str) -> dict:
    """Get the weather in a city."""
    return {"status": "success", "report": f"It is sunny in {city}."}


root_agent = Agent(
    model="gemini-2.5-flash", name="root_agent", instruction="You tell the weather.", tools=[get_weather]
)
