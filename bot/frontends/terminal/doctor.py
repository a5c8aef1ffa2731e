"""`hunch doctor`."""

from bot.config import Config
from bot.errors import Refusal
from bot.services.operations.doctor import Verdict, diagnoses
from bot.text import clean
from bot.wording import Words


def report(config: Config) -> None:
    """Print each finding as it is made. Raises Refusal at the end if any was a fault."""
    words, faults = Words(config.hunch_language), 0
    for verdict, phrase in diagnoses(config):
        print(f"{words(f'doctor-{verdict}'):8} {clean(words.of(phrase))}", flush=True)
        faults += verdict is Verdict.FAULT
    if faults:
        raise Refusal("doctor-faults", count=faults)
    print(words("doctor-no-faults"))
