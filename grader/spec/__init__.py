"""YAML files to immutable exercises and sheets, validated once."""
