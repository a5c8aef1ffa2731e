"""A space's days, which are dates' ordinals in its own time zone."""

from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.errors import Refusal
from bot.names import NameIndex
from bot.text import excerpt

MORNING = time(9)
_REGIONS = (
    *("Africa/", "America/", "Antarctica/", "Asia/", "Atlantic/"),
    *("Australia/", "Europe/", "Indian/", "Pacific/"),
)


def day_at(moment: float, zone: str) -> int:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).toordinal()


def moment_of(day: int, zone: str, hour: time = time.min) -> float:
    return datetime.combine(date.fromordinal(day), hour, ZoneInfo(zone)).timestamp()


def next_morning(moment: float, zone: str) -> float:
    day = day_at(moment, zone)
    return moment_of(day + (moment >= moment_of(day, zone, MORNING)), zone, MORNING)


def zone_named(typed: str) -> str:
    """The time zone with this name or city. Refuses an unknown one."""
    zones, index = _zones()
    place = index.find(typed).index
    if place is None:
        near = ", ".join(complete_zone(typed, 3) or ["Europe/London", "Asia/Tokyo"])
        raise Refusal("daily-unknown-zone", name=excerpt(typed), near=near)
    return zones[place]


def complete_zone(typed: str, limit: int) -> list[str]:
    zones, index = _zones()
    return [zones[place] for place in index.complete(typed, limit)]


@cache
def _zones() -> tuple[list[str], NameIndex]:
    """Names such as EST and Etc/GMT+9 are left out: they ignore summer time, or count backwards."""
    zones = ["UTC", *sorted(zone for zone in available_timezones() if zone.startswith(_REGIONS))]
    return zones, NameIndex([(zone, zone.rpartition("/")[2]) for zone in zones])
