"""Conversion of templates, Markdown and LaTeX math to rich text, and phrases for students."""
