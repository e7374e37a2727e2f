"""All that the client sees of the rules: each subject's kinds and frozen views, and what makes the views.

None of these functions changes the game. Tile (0, 0) is at the bottom left of a hall, y runs up, and the entrance is in
the bottom row. A thing's place is its bottom left tile. A turn is 0 to 3: facing north, east, south, west; an odd one
swaps width and height. Staff, candidates and answers count from 1.
"""

from .collection.views.album import Sticker, album
from .collection.views.holdings import (
    CollectionView,
    HoldingView,
    UnveilingView,
    collection,
    pieces_in,
    stored,
    unveiling,
)
from .common.books import Date
from .common.sums import total
from .common.views import Answer, Check, Offer
from .day.stars import StarNeed
from .day.views.floor import FloorView, GroupView, Stop, floor
from .day.views.incidents import IncidentView
from .day.views.ledger import DayView, LedgerView, ledger
from .day.views.overlays import overlay
from .day.views.things import ThingDetail, ThingView, thing
from .field.specs import Mode, Plan, Shuttle, Site
from .field.views.maps import KitView, MapView, SiteView, field_map, sources
from .field.views.preview import CardOdds, DigPreview, dig_preview, suggested_team
from .field.views.shuttles import FleetView, ReportView, ShuttleView, shuttles
from .field.views.workshop import PlanView, workshop
from .floor.grid import Tile
from .floor.specs import Drawn, Exhibit, Finish, Fixture, Hall, Kit, Placeable, Room, Thing
from .floor.views.halls import HallView, SetView, sets
from .floor.views.layout import RoomView, WallView, reach
from .floor.views.wares import Ware
from .people.members import PAY
from .people.specs import Role, Skill, Trait, Visitor
from .people.views.feelings import Feeling
from .people.views.staff import CandidateView, MemberView, StaffView, staff
from .progress.views.goals import GoalView, goals
from .progress.views.overview import Overview, overview
from .progress.views.shop import ExchangeView, PromotionView, ShopView, orders, promotion, shop

__all__ = [
    "PAY",
    "Answer",
    "CandidateView",
    "CardOdds",
    "Check",
    "CollectionView",
    "Date",
    "DayView",
    "DigPreview",
    "Drawn",
    "ExchangeView",
    "Exhibit",
    "Feeling",
    "Finish",
    "Fixture",
    "FleetView",
    "FloorView",
    "GoalView",
    "GroupView",
    "Hall",
    "HallView",
    "HoldingView",
    "IncidentView",
    "Kit",
    "KitView",
    "LedgerView",
    "MapView",
    "MemberView",
    "Mode",
    "Offer",
    "Overview",
    "Placeable",
    "Plan",
    "PlanView",
    "PromotionView",
    "ReportView",
    "Role",
    "Room",
    "RoomView",
    "SetView",
    "ShopView",
    "Shuttle",
    "ShuttleView",
    "Site",
    "SiteView",
    "Skill",
    "StaffView",
    "StarNeed",
    "Sticker",
    "Stop",
    "Thing",
    "ThingDetail",
    "ThingView",
    "Tile",
    "Trait",
    "UnveilingView",
    "Visitor",
    "WallView",
    "Ware",
    "album",
    "collection",
    "dig_preview",
    "field_map",
    "floor",
    "goals",
    "ledger",
    "orders",
    "overlay",
    "overview",
    "pieces_in",
    "promotion",
    "reach",
    "sets",
    "shop",
    "shuttles",
    "sources",
    "staff",
    "stored",
    "suggested_team",
    "thing",
    "total",
    "unveiling",
    "workshop",
]
