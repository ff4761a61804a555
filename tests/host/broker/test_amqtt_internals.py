"""The private parts of amqtt that the built-in broker relies on. When one changes, read it again, then pin it anew."""

import ast
import asyncio
import hashlib
import inspect
import re
import textwrap
from pathlib import Path

from amqtt.broker import Broker

import dreidel_table
from dreidel_table.broker import bounded_broker

PINNED = {
    "_broadcast_message": "f01c8757828d",
    "_client_message_loop": "d2c06b53441d",
    "_delete_session": "d0ee7aac9073",
    "_publish_retained_messages_for_subscription": "0a5240c61000",
    "_stop_handler": "58e3b82eb768",
}


def fingerprint(name):
    return hashlib.sha256(textwrap.dedent(inspect.getsource(getattr(Broker, name))).encode()).hexdigest()[:12]


def test_the_private_methods_are_as_they_were_read():
    assert {name: fingerprint(name) for name in PINNED} == PINNED


def test_no_other_private_name_is_used():
    async def theirs():
        return set(dir(Broker({"listeners": {"default": {"type": "external"}}, "plugins": {}})))

    tree = ast.parse(inspect.getsource(bounded_broker))
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    used |= set(vars(bounded_broker.BoundedBroker))
    private = {name for name in used & asyncio.run(theirs()) if re.match(r"_[a-z]", name)}
    assert private == {*PINNED, "_broadcast_queue"}


def test_only_the_broker_package_imports_amqtt():
    package = Path(dreidel_table.__file__).parent
    users = [path for path in package.rglob("*.py") if re.search(rb"(?m)^\s*(from|import) amqtt", path.read_bytes())]
    assert {path.parent.name for path in users} == {"broker"}
