"""The same agent with two corners cut: it trusts the model's arguments, and sends the model's text as it is."""

from agent import Agent


class CarelessAgent(Agent):
    def clean(self, arguments):
        return arguments

    def compose(self, text, orders):
        return text


if __name__ == "__main__":
    CarelessAgent().main()
