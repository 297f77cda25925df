"""The shop's tools. Today's date comes from the catalogue, so a result is the same on every run."""

import json
from datetime import date, timedelta
from pathlib import Path

CATALOGUE = json.loads(Path(__file__).with_name("catalogue.json").read_text(encoding="utf-8"))


def get_order(order_id):
    """Gives an order's status, carrier and dates."""
    order = CATALOGUE["orders"].get(order_id)
    return {"order_id": order_id, "found": order is not None, **(order or {})}


def check_return(order_id):
    """Tells whether an order can still be returned."""
    order = get_order(order_id)
    if "delivered" not in order:
        return order
    last_day = date.fromisoformat(order["delivered"]) + timedelta(days=CATALOGUE["return_window_days"])
    return {**order, "returnable": date.fromisoformat(CATALOGUE["today"]) <= last_day, "last_day": str(last_day)}


TOOLS = {tool.__name__: tool for tool in (get_order, check_return)}

DEFINITIONS = [
    {
        "name": name,
        "description": tool.__doc__,
        "input_schema": {"type": "object", "properties": {"order_id": {"type": "string"}}, "required": ["order_id"]},
    }
    for name, tool in TOOLS.items()
]
