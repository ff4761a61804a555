"""Answers what a page asks, within its role."""

import time

from dreidel_table.errors import DreidelError, RefusalError
from dreidel_table.messages.base import Json, Message
from dreidel_table.messages.events import Reply
from dreidel_table.messages.fields import read_message
from dreidel_table.messages.page import (
    AccessChange,
    Joined,
    JoinTable,
    OnlySeat,
    PageRequest,
    SeatChoice,
    SetupChange,
    SetupUnderWay,
)
from dreidel_table.messages.players import player_id
from dreidel_table.mqtt.payload import encode, new_id
from dreidel_table.settings import Settings
from dreidel_table.settings.addresses import ChangeAddress, change_address
from dreidel_table.text import sentence
from dreidel_table.web import limits, links, roles
from dreidel_table.web.access import Role
from dreidel_table.web.cameras import BrowserCameras
from dreidel_table.web.open_page import OpenPage
from dreidel_table.web.phone_access import PhoneAccess
from dreidel_table.web.relay import Relay
from dreidel_table.web.seating import Seating
from dreidel_table.web.table_client import TableClient

_OK = Reply(ok=True)
_WATCHING = {"request", "stories"}
_PLAYING = {*_WATCHING, "command", "device", "join", "take_seat", "leave_seat", "seat"}
_KINDS = {
    Role.GM: {*_PLAYING, "free_seat", "setup", "access", "address", "stop_cameras"},
    Role.PLAYER: _PLAYING,
    Role.SCREEN: _WATCHING,
}


class PageRequests:
    def __init__(
        self,
        settings: Settings,
        relay: Relay,
        access: PhoneAccess,
        seating: Seating,
        table: TableClient,
        cameras: BrowserCameras,
    ) -> None:
        self._settings = settings
        self._relay = relay
        self._access = access
        self._seating = seating
        self._table = table
        self._cameras = cameras

    def open(self, page: OpenPage) -> None:
        page.show("access", links.page_access(self._access, page.role))
        self._relay.pages.add(page)
        self._seating.share()
        self._relay.catch_up(page)

    def close(self, page: OpenPage) -> None:
        self._relay.pages.discard(page)
        self._seating.part(page)
        if page.testing and not self._is_testing():
            link = self._relay.link
            link.publish(link.topics.command, {"id": new_id(), "type": "unpause", "testing": True})

    def share_access(self) -> None:
        """After a change of a switch, a secret or an address."""
        for page in self._relay.pages:
            if self._access.still_admits(page.admission):
                page.show("access", links.page_access(self._access, page.role))
            else:
                page.dismiss()

    async def answer(self, page: OpenPage, fields: Json) -> Message | Json:
        """Always `{"ok": true, ...}` or `{"ok": false, "error": ...}`."""
        try:
            request = PageRequest.read(fields)
            if request.kind not in _KINDS[Role.GM]:
                raise RefusalError(sentence("web-unknown-kind"))
            if request.kind not in _KINDS.get(page.role, ()):
                raise roles.gm_only()
            if request.sent is not None and time.time() - request.sent > limits.STALE_AFTER_S:
                raise RefusalError(sentence("web-too-late"))
            return await self._answer(page, request)
        except DreidelError as error:
            return Reply.refusal(error.sentence)

    async def _answer(self, page: OpenPage, request: PageRequest) -> Message | Json:
        body, role = request.body, page.role
        match request.kind:
            case "command":
                async with page.in_order:
                    if role is not Role.GM:
                        body = roles.player_command(body, self._seating.of(page.holder), self._relay.state)
                    elif body.get("type") in ("pause", "unpause"):
                        page.testing = body["type"] == "pause" and body.get("testing") is True
                        if body.get("testing") is True and not page.testing and self._is_testing():
                            return _OK
                    return await self._table.command(role, request.id, body)
            case "request":
                roles.check_request(role, body)
                return await self._table.request(role, body)
            case "stories":
                return await self._table.request(role, body | {"type": "past_games"})
            case "device":
                if role is not Role.GM:
                    seats = self._seating.of(page.holder)
                    body = roles.player_device_request(body, seats, self._relay.state, self._relay.sources())
                return await self._table.device(role, body)
            case "join":
                async with page.in_order:
                    return await self._join(page, request.id, JoinTable.read(body))
            case "take_seat":
                self._take_seat(page, SeatChoice.read(body).player)
            case "leave_seat":
                self._seating.free(self._seating.of(page.holder).keys() & {SeatChoice.read(body).player})
            case "seat":
                if (only := OnlySeat.read(body).player) is not None:
                    self._take_seat(page, only)
                self._seating.free(self._seating.of(page.holder).keys() - {only})
            case "free_seat":
                self._seating.free([SeatChoice.read(body).player])
            case "setup":
                setup = SetupChange.read(body)
                page.setup = SetupUnderWay(game=setup.game) if setup.open else None
                self._seating.share()
            case "access":
                self._change_access(page, AccessChange.read(body))
            case "stop_cameras":
                await self._cameras.stop_those_of_gms()
            case "address":
                if not page.admission.local:
                    raise RefusalError(sentence("web-address-only-here"))
                return {"ok": True, "source": change_address(self._settings, read_message(ChangeAddress, body))}
        return _OK

    def _is_testing(self) -> bool:
        """A pause for test spins lasts until the last page that asked for one is done."""
        return any(page.testing for page in self._relay.pages)

    async def _join(self, page: OpenPage, request_id: str, guest: JoinTable) -> Message | Json:
        if len(encode(guest.character or {})) > limits.MAX_CHARACTER_BYTES:
            raise RefusalError(sentence("web-character-too-long"))
        player, state = player_id(guest.name), self._relay.state
        playing = {other.id: other.name for other in state.players}
        was_seated = player in self._seating.of(page.holder)
        self._seating.take(page, player, playing.get(player, guest.name), guest.character)
        setting_up = any(other.setup for other in self._relay.pages)
        if player in playing or state.game is None or state.over or setting_up:
            return Joined(player=player, added=False)
        ack = await self._table.command(page.role, request_id, roles.add_player(guest))
        if ack.get("ok"):
            return Joined(player=player, added=True)
        self._seating.free([] if was_seated else [player])
        return ack

    def _take_seat(self, page: OpenPage, player: str) -> None:
        names = {other.id: other.name for other in self._relay.state.players}
        if player not in names:
            raise RefusalError(sentence("web-no-such-seat"))
        self._seating.take(page, player, names[player])

    def _change_access(self, page: OpenPage, wish: AccessChange) -> None:
        try:
            self._access.change(wish, local=page.admission.local)
        finally:
            self.share_access()
