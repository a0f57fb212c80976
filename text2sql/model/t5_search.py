"""Batched beam search for T5.

`generate` keeps a finished example in the batch, copies the encoder's keys at every step, and
gives scores only by storing every step's logits. This search does none of those.
"""

from collections.abc import Sequence
from typing import Any

import torch

from text2sql.decoders.search import MARGIN
from text2sql.model.padding import mask_of, padded

Written = tuple[float, list[int]]  # a log-probability, and pieces without the closing one
DROPPED = float("-inf")


def beam_search(
    lm: Any, sources: Sequence[Sequence[int]], beam: int, longest: int
) -> list[list[Written]]:
    """Each source's outputs, best first. If none ends within `longest` pieces, the best
    unfinished one, with a probability near zero."""
    device, end = lm.device, lm.config.eos_token_id
    mask = mask_of(sources).to(device)
    states = lm.encoder(input_ids=padded(sources).to(device), attention_mask=mask)[0]
    states, mask = states.repeat_interleave(beam, 0), mask.repeat_interleave(beam, 0)
    finished: list[list[Written]] = [[] for _ in sources]
    active = list(range(len(sources)))
    # `beam` rows for each active source.
    rows: list[Written] = [(DROPPED if row else 0.0, []) for _ in active for row in range(beam)]
    history: dict[str, Any] = {}
    for _ in range(longest):
        last = [ids[-1:] or [lm.config.decoder_start_token_id] for _, ids in rows]
        output = lm(
            encoder_outputs=(states,),
            attention_mask=mask,
            decoder_input_ids=torch.tensor(last, device=device),
            use_cache=True,
            **history,
        )
        scores = torch.tensor([[score] for score, _ in rows], device=device)
        totals = output.logits[:, 0].float().log_softmax(-1) + scores
        best, places = (each.tolist() for each in totals.view(len(active), -1).topk(beam))
        going, parents, extended = [], [], []
        for slot, number in enumerate(active):
            done, kept = finished[number], []
            floor = max([best[slot][0], *(score for score, _ in done)]) - MARGIN
            for score, place in zip(best[slot][: beam - len(done)], places[slot], strict=False):
                parent, piece = divmod(slot * beam * totals.size(1) + place, totals.size(1))
                if score >= floor and piece == end:
                    done.append((score, rows[parent][1]))
                elif score >= floor:
                    kept.append((parent, (score, [*rows[parent][1], piece])))
            if kept:
                kept += [(slot * beam, (DROPPED, []))] * (beam - len(kept))
                going.append(number)
                parents += [parent for parent, _ in kept]
                extended += [row for _, row in kept]
        has_shrunk, active, rows = len(going) < len(active), going, extended
        if not active:
            break
        # Transformers 5 is renaming this field, and the argument with it.
        name = "cache" if "cache" in output else "past_key_values"
        history, index = {name: output[name]}, torch.tensor(parents, device=device)
        history[name].self_attention_cache.reorder_cache(index)
        if has_shrunk:  # otherwise each row still has the source that it had
            history[name].cross_attention_cache.reorder_cache(index)
            states, mask = states[index], mask[index]
    for number, (score, ids) in zip(active, rows[::beam], strict=True):
        finished[number] = finished[number] or [(score - MARGIN, ids)]
    return [sorted(done, reverse=True) for done in finished]
