"""Variant generation, worked steps and marking, with no file access and no markup."""
