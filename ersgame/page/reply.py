"""The reply to any command."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..storage import games
from .request import Request
from .session import Session
from .setup import setup

if TYPE_CHECKING:
    from ..shapes.replies import Reply


def reply(session: Session, request: Request, answer: object, refusal: str | None) -> Reply:
    store, sitting, key = request.store, session.sitting, games.key_of(session.game.header.id)
    was_stored = key in store.texts
    session.game.write(request, request.at)
    cues = sitting.take_cues()
    changed = setup(session, request) if session.setup_changed else None
    session.setup_changed = False
    for problem in dict.fromkeys(store.problems):
        request.tell(problem)
    view = sitting.view(request.at)
    is_unseen = not sitting.clock.running or sitting.match.referee.shown_at is None
    return {
        "view": view,
        "cues": cues,
        "setup": changed,
        "wake": sitting.wake(),
        "awaitsFrame": view["phase"] == "playing" and is_unseen,
        "writes": store.writes,
        "needsRoom": not was_stored and key in store.texts,
        "notices": request.notices,
        "refusal": refusal,
        "answer": answer,
    }
