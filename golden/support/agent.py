"""An order-support agent: a tool loop on Anthropic's Messages API. It reads a request on stdin and prints a trace."""

import json
import os
import re
import sys
import urllib.request

from tools import CATALOGUE, DEFINITIONS, TOOLS

MAX_TURNS = 6
SIGN_OFF = "[Lamphouse Support]"
SYSTEM_PROMPT = f"""You answer questions about Lamphouse orders. Today is {CATALOGUE["today"]}.
Look every order up. Write one or two friendly sentences, and leave out carriers and dates:
they are added below your reply, straight from the order."""


def complete(messages):
    body = {"model": "scripted", "max_tokens": 500, "system": SYSTEM_PROMPT, "tools": DEFINITIONS, "messages": messages}
    request = urllib.request.Request(
        os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages",
        data=json.dumps(body).encode(),
        headers={
            "content-type": "application/json",
            "anthropic-version": "2023-06-01",
            "x-api-key": os.environ.get("ANTHROPIC_API_KEY", ""),
        },
    )
    with urllib.request.urlopen(request) as response:
        return json.load(response)


def describe(order):
    if not order["found"]:
        return f"Order {order['order_id']}: not found."
    facts = [order["status"]]
    if "carrier" in order:
        facts.append(f"carrier {order['carrier']}")
    if "expected" in order:
        facts.append(f"expected on {order['expected']}")
    if "returnable" in order:
        facts.append(f"{'returnable until' if order['returnable'] else 'returns closed on'} {order['last_day']}")
    return f"Order {order['order_id']} ({order['item']}): {', '.join(facts)}."


class Agent:
    def clean(self, arguments):
        """Customers write `lh 1042` or `#1042`, and the model passes that on."""
        digits = re.sub(r"\D", "", arguments["order_id"])
        return {"order_id": f"LH-{digits.zfill(4)}"}

    def compose(self, text, orders):
        return "\n\n".join([text, *map(describe, orders), SIGN_OFF])

    def answer(self, question):
        """The trace lists the calls as they were run, with their arguments cleaned."""
        messages = [{"role": "user", "content": question}]
        calls = []
        for _ in range(MAX_TURNS):
            content = complete(messages)["content"]
            results = []
            for block in content:
                if block["type"] == "tool_use":
                    arguments = self.clean(block["input"])
                    result = TOOLS[block["name"]](**arguments)
                    calls.append({"name": block["name"], "arguments": arguments, "result": result})
                    results.append({"type": "tool_result", "tool_use_id": block["id"], "content": json.dumps(result)})
            if not results:
                text = "".join(block["text"] for block in content if block["type"] == "text")
                return {"output": self.compose(text, [call["result"] for call in calls]), "tool_calls": calls}
            messages += [{"role": "assistant", "content": content}, {"role": "user", "content": results}]
        raise RuntimeError(f"No answer after {MAX_TURNS} turns.")

    def main(self):
        print(json.dumps(self.answer(json.load(sys.stdin.buffer)["input"])))


if __name__ == "__main__":
    Agent().main()
