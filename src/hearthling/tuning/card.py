"""What is written about a tuned model: its scores, its card and its Modelfile."""

from hearthling.llm.registry import MODEL_FILE, Tally, Tuned

CARD_FILE = "README.md"
COLUMNS = ("Examples", "Routing", "Arguments", "Wholly right calls", "Format", "Wrong actions")

_TURNS = """{{- if .System }}<|im_start|>system
{{ .System }}<|im_end|>
{{ end }}{{- range .Messages }}{{- if ne .Role "system" }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}{{- end }}<|im_start|>assistant
"""


def figures(tally: Tally) -> list[str]:
    shares = (
        (tally.routed, tally.examples),
        (tally.calls_right, tally.calls_routed),
        (tally.calls_right, tally.with_calls),
        (tally.well_formed, tally.examples),
    )
    return [str(tally.examples), *(f"{100 * n / of:.1f}%" if of else "-" for n, of in shares), str(tally.wrong_actions)]


def scores_table(tuned: Tuned, *, by_tool: bool) -> str:
    """In Markdown, which reads as well in a terminal."""
    models = {tuned.name: tuned.own, "untuned base": tuned.untuned, f"planner {tuned.rival_name}": tuned.rival}
    scored = {name: scores for name, scores in models.items() if scores}
    rows = [["Tool", "Model", *COLUMNS], *(["all", name, *figures(scores.total)] for name, scores in scored.items())]
    for tool in sorted(tuned.own.by_tool) if by_tool and tuned.own else ():
        rows += [[tool, name, *figures(scores.by_tool[tool])] for name, scores in scored.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def card(tuned: Tuned) -> str:
    kinds = ", ".join(f"{kind} ({count})" for kind, count in tuned.data.kinds.items())
    return f"""# {tuned.name}

A tool-calling planner for one house, made by Hearthling on {tuned.made[:10]}. It is `{tuned.base}` with a LoRA \
adapter merged in, as {tuned.quantisation}, and the base's licence holds for it. `tune.toml` has the settings, \
and `loss.png` the loss.

It cannot talk. It writes a JSON list of calls, each `[device, action]`, `[device, action, value]` or \
`{{"name":...,"arguments":{{...}}}}`. Its calls are proposals: \
check them before they reach a device. It has learnt the names of this house's devices and any examples that people \
approved, so keep it private.

## Data

{sum(tuned.data.kinds.values())} examples: {kinds}.

Tools: {", ".join(f"`{name}`" for name in tuned.data.tools if " " not in name)}.

## Scores

On {tuned.data.held_out} examples whose phrasings and devices were kept out of training, with this very file.

{scores_table(tuned, by_tool=True) if tuned.own else "It has not been validated yet."}
"""


def modelfile(system: str, *, thinks: bool) -> str:
    """Both families use ChatML. Qwen3 is trained with its thinking left empty."""
    template = _TURNS + "<think>\n\n</think>\n\n" * thinks
    system = system.replace('"""', '"')
    return (
        f'FROM ./{MODEL_FILE}\nTEMPLATE """{template}"""\nSYSTEM """{system}"""\n'
        'PARAMETER temperature 0\nPARAMETER repeat_penalty 1\nPARAMETER stop "<|im_end|>"\n'
    )
