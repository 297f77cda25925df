"""A weather agent on Chat Completions: `weather.py [stream]`. It prints only its answer."""

import json
import os
import sys
import urllib.request

STREAM = sys.argv[1:] == ["stream"]


def complete(messages):
    request = urllib.request.Request(
        os.environ["OPENAI_BASE_URL"] + "/chat/completions",
        data=json.dumps({"model": "test-model", "messages": messages, "stream": STREAM}).encode(),
        headers={"content-type": "application/json", "authorization": "Bearer " + os.environ["OPENAI_API_KEY"]},
    )
    with urllib.request.urlopen(request) as response:
        if not STREAM:
            return json.load(response)["choices"][0]["message"]
        chunks = [json.loads(line[5:]) for line in response if line.startswith(b"data: {")]
    deltas = [choice["delta"] for chunk in chunks for choice in chunk["choices"]]
    pieces = [piece for delta in deltas for piece in delta.get("tool_calls", [])]
    if not pieces:
        return {"role": "assistant", "content": "".join(delta.get("content", "") for delta in deltas)}
    pieces[0]["function"]["arguments"] = "".join(piece["function"]["arguments"] for piece in pieces)
    return {"role": "assistant", "tool_calls": pieces[:1]}


messages = [{"role": "user", "content": json.load(sys.stdin.buffer)["input"]}]
while "tool_calls" in (reply := complete(messages)):
    call = reply["tool_calls"][0]
    city = json.loads(call["function"]["arguments"])["city"]
    messages += [reply, {"role": "tool", "tool_call_id": call["id"], "content": f"{len(city)} degrees"}]
print(reply["content"])
