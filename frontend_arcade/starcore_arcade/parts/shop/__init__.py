"""Techs and actions as things to buy in one click: in rows, cards or tiles, one or many at a time."""
