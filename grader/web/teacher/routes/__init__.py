"""One module for each area of the application, with a function `create_routes`."""
