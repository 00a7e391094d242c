"""The games, a folder each, and the interface that they implement."""
