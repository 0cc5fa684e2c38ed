"""Numbered deals: shuffles, numberings, names and ranges."""

from simplesimon.deals.names import (
    NAME_EXAMPLES,
    BadDeal,
    DealRange,
    NamedBoard,
    NamedDeal,
    deal,
    is_name,
    named_deal,
    parse_range,
)

__all__ = [
    "NAME_EXAMPLES",
    "BadDeal",
    "DealRange",
    "NamedBoard",
    "NamedDeal",
    "deal",
    "is_name",
    "named_deal",
    "parse_range",
]
