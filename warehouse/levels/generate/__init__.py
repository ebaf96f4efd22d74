"""Stages that are dealt from a seed."""
