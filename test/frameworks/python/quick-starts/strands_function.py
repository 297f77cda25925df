from strands import Agent, tool
from strands.models.openai import OpenAIModel


@tool
def get_weather(city: str) -> str:
    """Get the weather in a city."""
    return f"It is sunny in {city}."


agent = Agent(model=OpenAIModel(model_id="gpt-4o-mini"), system_prompt="You tell the weather.", tools=[get_weather])


def answer(question, request):
    if not request["history"]:
        agent.messages.clear()
    return agent(question)
