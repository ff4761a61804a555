"""The JSON Schema of every message, which docs/reference.py publishes."""

import importlib
import pkgutil

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema

from dreidel_table import messages
from dreidel_table.messages.base import FrequentMessage, Json, Message
from dreidel_table.messages.fields import Input


class _Schema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_schema(self, schema: Json) -> Json:  # type: ignore[override]
        """A message that the table sends has all its fields, unless it is sparse."""
        described = super().model_schema(schema)  # type: ignore[arg-type]
        model = schema["cls"]
        if "properties" in described and not issubclass(model, Input) and not getattr(model, "sparse", True):
            described["required"] = list(described["properties"])
        return described


def models() -> list[type[Message]]:
    names = [f"{messages.__name__}.{module.name}" for module in pkgutil.iter_modules(messages.__path__)]
    return [
        model
        for name in sorted(set(names) - {f"{messages.__name__}.schema"})
        for title, model in vars(importlib.import_module(name)).items()
        if isinstance(model, type) and issubclass(model, Message) and model.__module__ == name
        if not title.startswith("_") and model not in (Message, FrequentMessage, Input)
    ]


def schema() -> Json:
    mode: JsonSchemaMode = "validation"
    _, whole = models_json_schema([(model, mode) for model in models()], schema_generator=_Schema)
    return {"$schema": _Schema.schema_dialect, "title": "Dreidel Table messages", **whole}
