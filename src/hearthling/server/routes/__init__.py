"""One module for each group of routes. Its router's `route_class` says who may call them."""
