"""Telling when named people, organisations and places of different stories are the same."""
