"""Chooses the next question, the next picture or the next prompt."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import compress
from operator import attrgetter
from random import Random

from msgspec.structs import replace

from desktop.engine.questions.bank import ABOUT_US, PICTURES, QuestionBank
from desktop.engine.questions.pictures.catalogue import KINDS, picture_question
from desktop.engine.questions.question import Card, Prompt, Question, question_key
from desktop.engine.questions.scale import Scale

_NARROWEST_SUM_SCALE = 20


def draw(
    bank: QuestionBank, cards: Mapping[str, Card], dealt: Sequence[Card], rng: Random
) -> Card | None:
    """An unseen question first; then a theme, and then a scale kind, that this game lacks."""
    keys, times = _least_seen(bank, cards, dealt)
    if not keys:
        return None
    unseen = [cards[key] for key in keys]
    for trait in (attrgetter("pack"), attrgetter("question.scale.kind")):
        unseen = _least_like(dealt, unseen, trait)
    return replace(rng.choice(unseen), times=times)


def draw_picture(bank: QuestionBank, kids: bool, dealt: Sequence[Card], rng: Random) -> Card:
    kinds = {question_key(PICTURES, kind): kind for kind in KINDS}
    keys, times = _least_seen(bank, kinds, dealt[1 - len(kinds) :])
    question = picture_question(kinds[rng.choice(keys or list(kinds))], rng.getrandbits(64), kids)
    return Card(PICTURES, question, times)


def draw_prompt(
    bank: QuestionBank, prompts: Mapping[str, Prompt], dealt: Sequence[Card], rng: Random
) -> tuple[Card, Prompt] | None:
    """The card has no answer and no true scale until `summed`."""
    keys, times = _least_seen(bank, prompts, dealt)
    if not keys:
        return None
    prompt = prompts[rng.choice(keys)]
    scale = Scale("linear", 0, prompt.most)
    blank = Question(id=prompt.id, answer=0, scale=scale, wordings=prompt.wordings)
    return Card(ABOUT_US, blank, times), prompt


def summed(card: Card, total: int, rng: Random) -> Card:
    """On a scale whose top is about three times its bottom, at an even, random place."""
    place = rng.uniform(0.04, 0.96)
    span = max(2 * total / (1 + 2 * place), _NARROWEST_SUM_SCALE)
    step = next(s for s in (d * 10**p for p in range(15) for d in (1, 2, 5)) if span <= 50 * s)
    low = max(0, min(round((total - place * span) / step), total // step) * step)
    high = max(round((low + span) / step), total // step + 1) * step
    question = replace(card.question, answer=total, scale=Scale("linear", low, high))
    return replace(card, question=question)


def _least_like(
    dealt: Sequence[Card], cards: list[Card], trait: Callable[[Card], str]
) -> list[Card]:
    traits, had = list(map(trait, cards)), Counter(map(trait, dealt))
    offered = set(traits)
    least = min(had[each] for each in offered)
    rarest = {each for each in offered if had[each] == least}
    return list(compress(cards, map(rarest.__contains__, traits)))


def _least_seen(
    bank: QuestionBank, keys: Iterable[str], dealt: Sequence[Card]
) -> tuple[list[str], int]:
    """Those next in turn, and how often one will have been shown once it is dealt."""
    seen = {key: bank.times_seen.get(key, 0) for key in keys}
    # A newly added pack catches up in one showing, or it would be repeated until it had.
    lap = max(seen.values(), default=0)
    for card in dealt:
        seen.pop(card.key, None)
    fewest = min(seen.values(), default=0)
    return [key for key, times in seen.items() if times == fewest], max(fewest + 1, lap)
