"""The details in which an import keeps a cell's own words, where its field cannot hold them all."""

AS_WRITTEN = {"cents": "Price as written", "unit": "Unit as written", "kind": "Kind as written"}
