"""One module of request handlers per group of pages."""
