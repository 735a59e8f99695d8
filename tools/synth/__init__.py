"""The synthesiser that makes the bundled songs and sound effects."""
