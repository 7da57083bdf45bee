"""Runs as text and as pictures. Everything here returns strings; nothing prints."""
