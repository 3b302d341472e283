"""A language model plays So Long Sucker. It needs `pip install transformers torch`.

python language_model.py HuggingFaceTB/SmolLM2-135M-Instruct
"""

import sys

import sackson
from transformers import pipeline  # type: ignore[import-not-found,unused-ignore]

generate = pipeline("text-generation", model=sys.argv[1])


def chat(messages: list[dict[str, str]]) -> str:
    # Beginning the reply for it keeps a small model to the form.
    begun = [*messages, {"role": "assistant", "content": "CHOICE:"}]
    answer = generate(begun, max_new_tokens=16, continue_final_message=True)
    return str(answer[0]["generated_text"][-1]["content"])


players: list[sackson.types.Player] = [sackson.ChatAgent(chat), *["bot:easy"] * 3]
print(sackson.match("so-long-sucker", players, games=1, records="games"))
