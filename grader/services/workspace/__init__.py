"""The directory of ordinary files that the application works on."""
