"""Models: chat clients behind one interface, encoders, and naming things with them."""
